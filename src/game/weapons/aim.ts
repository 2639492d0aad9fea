import {
  along,
  angle,
  atan2,
  dist,
  type Enemy,
  enemyGrid,
  type Point,
  randInt,
  ship,
  turnToward,
} from '../../engine/index.ts';
import { shipSpeed } from '../ship/readings.ts';

/** How far a fusion looks for its mark. */
export const FUSION_RANGE = 560;

/** Enemies tried when looking for the thick of a crowd, and the radius that counts as near one. */
const CROWD = { samples: 6, radius: 80 };
/** A boss or an elite counts as a crowd of this many, so that area weapons do not ignore it. */
const WORTH_OF_A_GIANT = 8;

/** The latest search's enemies, at its start. These searches are wide, and come every step. */
const found: Enemy[] = [];

/** Whether a living enemy is within `range` of a point. */
export function isEnemyNear(to: Point, range: number): boolean {
  const count = enemyGrid.gather(to.x, to.y, range, found);
  for (let i = 0; i < count; i++) if (found[i]!.hp > 0) return true;
  return false;
}

/** The living enemy closest to a point, within `range`, leaving out those in `except`. */
export function nearestEnemy(
  to: Point,
  range: number,
  except?: ReadonlySet<number>,
): Enemy | undefined {
  const { x, y } = to;
  let nearest: Enemy | undefined;
  let least = Infinity;
  for (let i = 0, count = enemyGrid.gather(x, y, range, found); i < count; i++) {
    const enemy = found[i]!;
    const squared = (enemy.x - x) * (enemy.x - x) + (enemy.y - y) * (enemy.y - y);
    if (squared >= least || enemy.hp <= 0 || except?.has(enemy.eid)) continue;
    nearest = enemy;
    least = squared;
  }
  return nearest;
}

/** The enemy with the most health within `range` of the ship. */
export function toughestEnemy(range: number): Enemy | undefined {
  let toughest: Enemy | undefined;
  for (let i = 0, count = enemyGrid.gather(ship.x, ship.y, range, found); i < count; i++)
    if (found[i]!.hp > 0 && (!toughest || found[i]!.hp > toughest.hp)) toughest = found[i];
  return toughest;
}

function crowding(enemy: Enemy): number {
  const neighbours = enemyGrid.countNear(enemy.x, enemy.y, CROWD.radius);
  return enemy.mass > 30 || enemy.affix ? neighbours + WORTH_OF_A_GIANT : neighbours;
}

/** An enemy within `range` of the ship that has many neighbours: the best of a few tried at random. */
export function crowdedEnemy(range: number): Enemy | undefined {
  let best = toughestEnemy(range);
  if (!best) return undefined;
  let most = crowding(best);
  const count = enemyGrid.gather(ship.x, ship.y, range, found);
  for (let i = 0; i < CROWD.samples; i++) {
    const enemy = found[randInt(0, count - 1)]!;
    if (enemy.hp <= 0 || crowding(enemy) <= most) continue;
    best = enemy;
    most = crowding(enemy);
  }
  return best;
}

/** Where an enemy will be in some seconds, if it flies straight on. */
export function whereIn({ x, y, vx, vy }: Enemy, seconds: number): Point {
  return { x: x + vx * seconds, y: y + vy * seconds };
}

/** The direction from the ship in which a projectile at `speed` would meet an enemy. */
export function leading(target: Enemy, speed: number): number {
  return angle(ship, whereIn(target, dist(ship, target) / speed));
}

/** Ahead: along the nose, or for a hull that never turns, along its travel. */
export function ahead(): number {
  return ship.fixedAngle !== null && shipSpeed() > 1 ? atan2(ship.vy, ship.vx) : ship.angle;
}

/** Left and right, as factors on an angle. */
export const SIDES = [-1, 1] as const;

/** Square to the ship's course, on one of its `SIDES`. */
export function abeam(side: number): number {
  return ahead() + (side * Math.PI) / 2;
}

/** Ahead, but up to `veer` radians toward the enemy nearest to the middle of a path of `length`. */
export function roughlyAhead(length: number, veer: number): number {
  const prey = nearestEnemy(along(ship, ahead(), length / 2), length / 2);
  return prey ? turnToward(ahead(), angle(ship, prey), veer) : ahead();
}
