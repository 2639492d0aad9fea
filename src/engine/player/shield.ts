import { CFG } from '../core/config/index.ts';
import { countDown } from '../core/math/index.ts';
import type { ShipHealth, ShipShield } from '../core/state/index.ts';
import { grantInvulnerability } from './invulnerability.ts';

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
  ship.shield = Math.max(0, ship.shield - damage);
  ship.shieldHitTimer = CFG.hitFlash;
  ship.shieldHits.push({ angle, timer: CFG.shieldFlare });
  if (ship.shield === 0) ship.shieldBrokenTimer = CFG.shieldFlare;
  grantInvulnerability(ship, ship.shield > 0 ? CFG.hitGrace : CFG.shieldBreakGrace);
  return ship.shield > 0 ? 'shielded' : 'shieldBroken';
}

/** Empties the shield and restarts its wait. */
export function dropShield(ship: ShipShield): void {
  if (ship.shield > 0) ship.shieldBrokenTimer = CFG.shieldFlare;
  ship.shield = 0;
  ship.shieldRegenTimer = ship.shieldRegenDelay;
}

/** Mends a living hull by up to `amount`. */
export function repair(ship: ShipHealth, amount: number): void {
  if (ship.hp > 0) ship.hp = Math.min(ship.hpMax, ship.hp + amount);
}

function fadeMarks(ship: ShipShield & ShipHealth, dt: number): void {
  ship.damageFlashTimer = countDown(ship.damageFlashTimer, dt);
  ship.shieldHitTimer = countDown(ship.shieldHitTimer, dt);
  ship.shieldFillTimer = countDown(ship.shieldFillTimer, dt);
  ship.shieldBrokenTimer = countDown(ship.shieldBrokenTimer, dt);
  for (const hit of ship.shieldHits) hit.timer -= dt;
  while (ship.shieldHits[0] && ship.shieldHits[0].timer <= 0) ship.shieldHits.shift();
}

/** Fades the marks of hits, mends the hull, and refills the shield once its wait is over. */
export function recover(ship: ShipShield & ShipHealth, dt: number): void {
  fadeMarks(ship, dt);
  repair(ship, ship.hpRegen * dt);
  const wasWaiting = ship.shieldRegenTimer > 0;
  ship.shieldRegenTimer = countDown(ship.shieldRegenTimer, dt);
  ship.shieldRegenProgress = Math.max(0, 1 - (ship.shieldRegenTimer / ship.shieldRegenDelay || 0));
  if (ship.shieldRegenTimer > 0) return;
  if (wasWaiting) ship.shieldFillTimer = CFG.shieldFlare;
  ship.shield = Math.min(ship.shieldMax, ship.shield + (ship.shieldMax / ship.shieldFillTime) * dt);
}
