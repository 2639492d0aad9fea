import { type Enemy, type Point, ship } from '../../engine/index.ts';
import type { Volley } from '../catalog/weapon.ts';
import { damageEnemy } from '../combat/harm-enemy.ts';
import { nearestEnemy } from './aim.ts';
import { trace } from './kit.ts';

/** How far from the ship lightning finds its first enemy. */
export const ARC_RANGE = 360;

/** Lightning from the ship to the nearest enemy, and on through `pierce` more, `area` apart at most. */
export function chainLightning(volley: Volley, source = volley.weapon): void {
  const struck = new Set<number>();
  let from: Point = ship;
  for (let jump = 0; jump <= volley.pierce; jump++) {
    const next: Enemy | undefined = nearestEnemy(
      from,
      jump === 0 ? ARC_RANGE : volley.area,
      struck,
    );
    if (!next) return;
    struck.add(next.eid);
    damageEnemy(next, { source, damage: volley.damage, knockBack: 40 }, from);
    trace(volley, from, next, 3);
    from = next;
  }
}
