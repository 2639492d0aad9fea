import { dist, type Enemy, enemyGrid, type Point, ship } from '../../engine/index.ts';

/** The sum of this step's urges. */
export const urge: Point = { x: 0, y: 0 };

const seen: Enemy[] = [];

/** Adds an urge toward a point, or away from it if negative, and one clockwise round it. */
export function pull(toward: Point, strength: number, round = 0): void {
  const distance = dist(ship, toward) || 1;
  const x = (toward.x - ship.x) / distance;
  const y = (toward.y - ship.y) / distance;
  urge.x += x * strength + y * round;
  urge.y += y * strength - x * round;
}

/** 1 at no distance, falling to 0 at `sight`. */
export function closeness(distance: number, sight: number): number {
  return Math.max(0, 1 - distance / sight);
}

/** Adds an urge toward each enemy within `sight`, of a strength that depends on how close it is. */
export function pullByEnemies(sight: number, atSight: number, atHull: number): void {
  for (let i = 0, count = enemyGrid.gather(ship.x, ship.y, sight, seen); i < count; i++) {
    const enemy = seen[i]!;
    const dx = enemy.x - ship.x;
    const dy = enemy.y - ship.y;
    const distance = Math.sqrt(dx * dx + dy * dy) || 1;
    const near = closeness(distance - enemy.radius, sight);
    const strength = enemy.hp > 0 ? (atSight + (atHull - atSight) * near * near) / distance : 0;
    urge.x += dx * strength;
    urge.y += dy * strength;
  }
}
