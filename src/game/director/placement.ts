import {
  along,
  angle,
  atan2,
  type Enemy,
  game,
  placeAt,
  type Point,
  randRange,
  randTo,
  ship,
  showEffect,
  TAU,
  VIEW_RADIUS,
  weightedPick,
  world,
} from '../../engine/index.ts';
import { catalog } from '../catalog/index.ts';
import { idsOf, rowOf } from '../catalog/table.ts';
import { forEachAfar, isBoss, isCommitted, spawnEnemy } from '../horde/index.ts';
import { shipSpeed } from '../ship/readings.ts';
import { clearOfRocks, isInRock } from '../world/obstacles.ts';

/** Enemies appear this far out, where no viewport shows even the edge of their art. */
export const SPAWN_RADIUS = VIEW_RADIUS + 60;
/** The ground that one enemy takes up in a packed crowd, in square units. */
const ENEMY_AREA = 620;

const ROCK_STRIDE = 70;
/** The search for stragglers gets through the enemies once in this many steps. */
const RECALL_STEPS = 10;

/** A kind from among those that have joined the fight by an enemy level, and are not at their limit. */
export function pickEnemyKind(level: number): string {
  const weightOf = (id: string): number => {
    const { from, limit, weight } = catalog.enemies[id]!;
    return from <= level && (world.typeCounts[id] ?? 0) < limit ? weight : 0;
  };
  return weightedPick(idsOf(catalog.enemies), weightOf) ?? catalog.swarmer;
}

/** The radius of a packed crowd of `count`. */
export function crowdRadius(count: number): number {
  return Math.sqrt((count * ENEMY_AREA) / Math.PI);
}

/** Adds an enemy at a point, or beside the rock that stands there. */
export function spawnInOpen(kind: string, at: Point): Enemy {
  const { x, y } = clearOfRocks(at, rowOf(catalog.foes, kind).radius);
  return spawnEnemy(kind, x, y);
}

/** The first point clear of rocks, from `depth` beyond the view outward in a direction from the ship. */
function beyondView(bearing: number, depth: number, radius: number): Point {
  const at = along(ship, bearing, SPAWN_RADIUS + depth);
  return isInRock(at, radius) ? beyondView(bearing, depth + ROCK_STRIDE, radius) : at;
}

/** Adds an enemy out of sight, in a direction from the ship. */
export function spawnBeyondView(kind: string, bearing: number, depth = 0): Enemy {
  const { x, y } = beyondView(bearing, depth, rowOf(catalog.foes, kind).radius);
  return spawnEnemy(kind, x, y);
}

/** Lets an enemy in through the wall of a sealed arena, on the side away from the ship. */
export function spawnInArena(kind: string): void {
  const arena = game.bossArena!;
  const { radius, color } = rowOf(catalog.foes, kind);
  const { x, y } = along(
    arena,
    angle(ship, arena) + randRange(-1.3, 1.3),
    arena.radius - 2 * radius,
  );
  showEffect('deflect', spawnEnemy(kind, x, y), radius, color, 'arena');
}

/** Somewhere in the path of a moving ship, so that fleeing is never free; anywhere round a still one. */
export function bearingAhead(): number {
  const isMoving = shipSpeed() > ship.maxSpeed / 2;
  return isMoving ? atan2(ship.vy, ship.vx) + randRange(-1.1, 1.1) : randTo(TAU);
}

/** Adds a packed swarm out of sight. */
export function spawnWave(bearing: number, count: number): void {
  const width = crowdRadius(count) * 1.6;
  for (let i = 0; i < count; i++)
    spawnBeyondView(
      catalog.swarmer,
      bearing + randRange(-width, width) / SPAWN_RADIUS,
      randTo(width),
    );
}

/** Moves enemies that have been left far behind to where the ship is heading. */
export function recallStragglers(): void {
  if (game.sealedArena) return;
  const depth = crowdRadius(world.enemies.length) / 2;
  const leash = SPAWN_RADIUS + 250 + depth;
  const share = Math.ceil(world.enemies.length / RECALL_STEPS);
  const first = (game._simFrame % RECALL_STEPS) * share;
  forEachAfar(first, first + share, leash, (enemy) => {
    if (enemy.patrol !== 0 || enemy.action !== 'advance' || isBoss(enemy) || isCommitted(enemy))
      return;
    const { x, y } = beyondView(bearingAhead(), randTo(depth), enemy.radius);
    placeAt(enemy, x, y);
  });
}
