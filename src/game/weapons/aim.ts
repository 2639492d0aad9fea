import { enemyGrid } from '../../engine/core/grid.ts';
import { dist2, type Point, randInt } from '../../engine/core/math/index.ts';
import type { Enemy } from '../../engine/core/state/index.ts';

/** Enemies tried when looking for the thick of a crowd, and the radius that counts as near one. */
const CROWD_SAMPLES = 6;
const CROWD_RADIUS = 80;

/** The living enemy closest to a point, within `range`. */
export function nearestEnemy(to: Point, range: number): Enemy | undefined {
  let nearest: Enemy | undefined;
  for (const enemy of enemyGrid.query(to.x, to.y, range)) {
    if (enemy.hp > 0 && (!nearest || dist2(to, enemy) < dist2(to, nearest))) nearest = enemy;
  }
  return nearest;
}

/** An enemy within `range` that has many neighbours: the best of a few tried at random. */
export function crowdedEnemy(near: Point, range: number): Enemy | undefined {
  const candidates = enemyGrid.query(near.x, near.y, range);
  let best: Enemy | undefined;
  let mostNeighbours = 0;
  for (let i = 0; i < Math.min(CROWD_SAMPLES, candidates.length); i++) {
    const enemy = candidates[randInt(0, candidates.length - 1)]!;
    const neighbours = enemyGrid.countNear(enemy.x, enemy.y, CROWD_RADIUS);
    if (neighbours <= mostNeighbours) continue;
    best = enemy;
    mostNeighbours = neighbours;
  }
  return best;
}
