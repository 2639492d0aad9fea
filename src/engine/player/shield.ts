import { CFG } from '../core/config/index.ts';
import { countDown } from '../core/math/index.ts';
import type { ShipShield } from '../core/state/index.ts';

/** Takes a hit from the direction `angle` on the shield. What the shield cannot hold is lost. */
export function absorbHit(ship: ShipShield, damage: number, angle: number): void {
  ship.shield = Math.max(0, ship.shield - damage);
  ship.shieldHitTimer = CFG.hitFlash;
  ship.shieldHits.push({ angle, timer: CFG.shieldFlare });
  if (ship.shield === 0) ship.shieldBrokenTimer = CFG.shieldFlare;
}

/** Empties the shield and restarts its wait. */
export function dropShield(ship: ShipShield): void {
  if (ship.shield > 0) ship.shieldBrokenTimer = CFG.shieldFlare;
  ship.shield = 0;
  ship.shieldRegenTimer = ship.shieldRegenDelay;
}

function fadeMarks(ship: ShipShield, dt: number): void {
  ship.shieldHitTimer = countDown(ship.shieldHitTimer, dt);
  ship.shieldFillTimer = countDown(ship.shieldFillTimer, dt);
  ship.shieldBrokenTimer = countDown(ship.shieldBrokenTimer, dt);
  for (const hit of ship.shieldHits) hit.timer -= dt;
  while (ship.shieldHits[0] && ship.shieldHits[0].timer <= 0) ship.shieldHits.shift();
}

/** Fades the marks of hits, and refills the shield once its wait is over. */
export function updateShield(ship: ShipShield, dt: number): void {
  fadeMarks(ship, dt);
  const wasWaiting = ship.shieldRegenTimer > 0;
  ship.shieldRegenTimer = countDown(ship.shieldRegenTimer, dt);
  ship.shieldRegenProgress = Math.max(0, 1 - (ship.shieldRegenTimer / ship.shieldRegenDelay || 0));
  if (ship.shieldRegenTimer > 0) return;
  if (wasWaiting) ship.shieldFillTimer = CFG.shieldFlare;
  ship.shield = Math.min(ship.shieldMax, ship.shield + (ship.shieldMax / ship.shieldFillTime) * dt);
}
