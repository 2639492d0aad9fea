import { dist, type Point } from '../../engine/core/math/index.ts';
import { ship } from '../../engine/core/state/index.ts';

/** The sum of this step's urges. */
export const urge: Point = { x: 0, y: 0 };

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
