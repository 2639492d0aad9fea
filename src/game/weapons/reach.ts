// What a weapon can do to the things round it, besides hurting them all.

import {
  circleOverlap,
  cos,
  dist2,
  type Enemy,
  type EnemyBullet,
  type PlayerBullet,
  type Point,
  sin,
  world,
} from '../../engine/index.ts';
import { keepWhere } from '../lists.ts';
import { show } from './kit.ts';

/** Destroys the enemies' shots within `radius` of a projectile, and tells `each` of them. Mines stay. */
export function cutShots(
  bullet: PlayerBullet,
  radius: number,
  each?: (shot: EnemyBullet) => void,
): void {
  keepWhere(world.enemyBullets, (shot) => {
    if (shot.isMine || !circleOverlap(bullet, radius, shot, shot.radius)) return true;
    show('impact', bullet, shot, shot.radius);
    each?.(shot);
    return false;
  });
}

/** The `most` living enemies of a list that are nearest to a point, nearest first. */
export function nearestEnemies(enemies: readonly Enemy[], to: Point, most: number): Enemy[] {
  return enemies
    .filter(({ hp }) => hp > 0)
    .sort((a, b) => dist2(a, to) - dist2(b, to))
    .slice(0, most);
}

/** Adds to an enemy's velocity along a heading. A heavier one gains less. */
export function shove(enemy: Enemy, heading: number, speed: number): void {
  const gained = speed / Math.sqrt(enemy.mass);
  enemy.vx += cos(heading) * gained;
  enemy.vy += sin(heading) * gained;
}
