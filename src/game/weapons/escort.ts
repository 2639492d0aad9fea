import { along, type PlayerBullet, ship, TAU } from '../../engine/index.ts';
import type { Hit, Volley } from '../catalog/weapon.ts';
import { ahead } from './aim.ts';
import { strikeWith, sweep } from './flight.ts';
import { firstOf, isPulsing, launch, withdraw } from './kit.ts';

/**
 * Replaces a weapon's projectiles with `count` that are evenly spaced round the ship, and stay with
 * it. They are always out, so the ship's fire rate makes them turn and bite faster instead.
 */
export function renewEscort(volley: Volley, radius: number, distance: number): void {
  const first = firstOf(volley.weapon)?.angle ?? 0;
  withdraw(volley.weapon);
  for (let i = 0; i < volley.count; i++) {
    const bearing = first + (TAU * i) / volley.count;
    launch(volley, along(ship, bearing, distance), bearing, {
      speed: 0,
      radius,
      life: 2 * volley.interval,
    });
  }
}

/**
 * Keeps a weapon's one lasting projectile in the world, with this volley's numbers. The first volley makes it
 * at the ship, and later ones leave it where it is.
 */
export function sustain(volley: Volley, radius: number, own?: unknown): void {
  const life = 2 * volley.interval;
  const { damage, pierce, area } = volley;
  const kept =
    firstOf(volley.weapon) ?? launch(volley, ship, ahead(), { speed: 0, radius, life, own });
  Object.assign(kept, { damage, pierce, area, radius, life });
}

/** Whether a lasting projectile bites in this step: once in `steps`, sooner with fire rate, never in a stall. */
export function isBiting(bullet: PlayerBullet, steps: number): boolean {
  return !ship.stalled && isPulsing(bullet, steps / ship.fireRateMult);
}

/** Strikes all that a lasting projectile has just passed through, each at most once in `steps`. */
export function cutThrough(bullet: PlayerBullet, steps: number, hit: Hit): void {
  if (ship.stalled) return;
  if (isBiting(bullet, steps)) bullet.hits.clear();
  sweep(bullet, (enemy) => (strikeWith(bullet, enemy, hit), true), false);
}
