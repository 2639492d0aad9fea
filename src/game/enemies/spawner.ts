import { SIM_DT, VIEW_RADIUS } from '../../engine/core/config/index.ts';
import {
  atan2,
  cos,
  dist2,
  magnitude,
  randRange,
  randTo,
  sin,
  spawnDecay,
  spawnRateMult,
  TAU,
  weightedPick,
} from '../../engine/core/math/index.ts';
import { type Enemy, game, placeAt, ship, world } from '../../engine/core/state/index.ts';
import { ENEMIES, type EnemyId } from '../content/enemies.ts';
import { idsOf } from '../content/table.ts';
import { spawnEnemy } from './roster.ts';

/** Enemies appear this far out, where no viewport shows even the edge of their art. */
const SPAWN_RADIUS = VIEW_RADIUS + 60;
/** Enemies a second at the start of a run. */
const TRICKLE = 1.6;
const WAVE = { interval: 24, first: 22, perMinute: 26 };
/** At this many the spawner waits for room. */
const CROWD_LIMIT = 3000;
/** The ground that one enemy takes up in a packed crowd, in square units. */
const ENEMY_AREA = 620;

const KINDS = idsOf(ENEMIES);

/** A kind from among those that have joined the fight by `seconds` into a run. */
export function pickEnemyKind(seconds: number): EnemyId {
  return (
    weightedPick(KINDS, (id) => (ENEMIES[id].from <= seconds ? ENEMIES[id].weight : 0)) ?? 'mite'
  );
}

/** The radius of a packed crowd of `count`. */
export function crowdRadius(count: number): number {
  return Math.sqrt((count * ENEMY_AREA) / Math.PI);
}

/** Adds an enemy out of sight, in a direction from the ship. */
export function spawnBeyondView(kind: string, bearing: number, depth = 0): Enemy {
  const distance = SPAWN_RADIUS + depth;
  return spawnEnemy(kind, ship.x + cos(bearing) * distance, ship.y + sin(bearing) * distance);
}

/** Somewhere in the path of a moving ship, so that fleeing is never free; anywhere round a still one. */
function bearingAhead(): number {
  const isMoving = magnitude(ship.vx, ship.vy) > ship.maxSpeed / 2;
  return isMoving ? atan2(ship.vy, ship.vx) + randRange(-1.1, 1.1) : randTo(TAU);
}

function spawnWave(minutes: number): void {
  const count = WAVE.first + WAVE.perMinute * minutes;
  const bearing = bearingAhead();
  const width = crowdRadius(count) * 1.6;
  for (let i = 0; i < count; i++) {
    spawnBeyondView('mite', bearing + randRange(-width, width) / SPAWN_RADIUS, randTo(width));
  }
}

/** Adds a trickle of enemies that swells with time, and now and then a wave. */
export function spawnEnemies(): void {
  const room = spawnDecay(world.enemies.length, CROWD_LIMIT);
  const rate = TRICKLE * spawnRateMult(game.time);
  for (
    world.trickleTimer -= SIM_DT * room;
    world.trickleTimer < 0;
    world.trickleTimer += 1 / rate
  ) {
    spawnBeyondView(pickEnemyKind(game.time), randTo(2) < 1 ? bearingAhead() : randTo(TAU));
  }
  world.waveTimer -= SIM_DT * room;
  if (world.waveTimer > 0) return;
  world.waveTimer = WAVE.interval;
  spawnWave(game.time / 60);
}

/** Moves enemies that have been left far behind to where the ship is heading. */
export function recallStragglers(): void {
  const depth = crowdRadius(world.enemies.length) / 2;
  const leash = SPAWN_RADIUS + 250 + depth;
  for (const enemy of world.enemies) {
    if (dist2(enemy, ship) < leash * leash) continue;
    const bearing = bearingAhead();
    const distance = SPAWN_RADIUS + randTo(depth);
    placeAt(enemy, ship.x + cos(bearing) * distance, ship.y + sin(bearing) * distance);
  }
}
