import { CFG } from '../core/config/index.ts';
import { countDown } from '../core/math/index.ts';
import type { ShipHealth, ShipShield } from '../core/state/index.ts';
import { grantInvulnerability } from './invulnerability.ts';
import { absorbHit } from './shield.ts';

/** What became of a hit. */
export type HitOutcome = 'ignored' | 'shielded' | 'shieldBroken' | 'hull';

/** Takes a hit from the direction `angle`. Any shield at all keeps the whole hit from the hull. */
export function takeHit(ship: ShipShield & ShipHealth, damage: number, angle: number): HitOutcome {
  if (ship.invulnerable) return 'ignored';
  ship.hitAngle = angle;
  ship.shieldRegenTimer = ship.shieldRegenDelay;

  if (ship.shield <= 0) {
    ship.hp = Math.max(0, ship.hp - damage);
    ship.damageFlashTimer = CFG.hitFlash;
    grantInvulnerability(ship, CFG.hitGrace);
    return 'hull';
  }
  absorbHit(ship, damage, angle);
  grantInvulnerability(ship, ship.shield > 0 ? CFG.hitGrace : CFG.shieldBreakGrace);
  return ship.shield > 0 ? 'shielded' : 'shieldBroken';
}

/** Mends a living hull by up to `amount`. */
export function repair(ship: ShipHealth, amount: number): void {
  if (ship.hp > 0) ship.hp = Math.min(ship.hpMax, ship.hp + amount);
}

/** Fades the flash of the last hit, and lets the hull mend itself for `dt` seconds. */
export function updateHealth(ship: ShipHealth, dt: number): void {
  ship.damageFlashTimer = countDown(ship.damageFlashTimer, dt);
  repair(ship, ship.hpRegen * dt);
}
