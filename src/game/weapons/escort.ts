import { along, ship, TAU } from '../../engine/index.ts';
import type { Volley } from '../catalog/weapon.ts';
import { firstOf, launch, withdraw } from './kit.ts';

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
