// The loops here run for every enemy, so they work on the columns of `bodies.ts`.

import {
  type Arena,
  type Enemy,
  enemyGrid,
  game,
  type Rock,
  separateCrowd,
  ship,
  SIM_DT,
  world,
} from '../../engine/index.ts';
import { obstaclesNear } from '../world/obstacles.ts';
import { BODY, chaseSpeed } from './bodies.ts';
import { isCommitted } from './roster.ts';

/** Units a step by which an enemy against a rock is slid round it. */
const ROCK_SLIDE = 1.6;
/** Those queueing this near a rock are slid round it too, or a crowd would pass it in single file. */
const ROCK_BERTH = 90;
/** Anything this heavy passes over rocks, so that a boss's charge keeps to its forecast. */
const CRUSHING_MASS = 100;

function flowRound(rock: Rock, slot: number): void {
  const x = BODY.x[slot]!;
  const y = BODY.y[slot]!;
  const dx = x - rock.x;
  const dy = y - rock.y;
  const squared = dx * dx + dy * dy;
  const clearance = rock.radius + BODY.radius[slot]!;
  if (squared > (clearance + ROCK_BERTH) * (clearance + ROCK_BERTH)) return;
  const toShipX = ship.x - x;
  const toShipY = ship.y - y;
  const isQueueing =
    BODY.blocked[slot]! > 0 &&
    toShipX * toShipX + toShipY * toShipY > squared &&
    (chaseSpeed[slot]! > 0 || world.enemies[slot]!.action === 'advance');
  if (squared >= clearance * clearance && !isQueueing) return;
  if (BODY.mass[slot]! >= CRUSHING_MASS) return;
  const distance = Math.sqrt(squared);
  const reach = Math.max(distance, clearance);
  const outX = distance > 0 ? dx / distance : 1;
  const outY = distance > 0 ? dy / distance : 0;
  const side = outX * BODY.faceY[slot]! - outY * BODY.faceX[slot]!;
  const slide = side < 0 ? -ROCK_SLIDE : ROCK_SLIDE;
  BODY.x[slot] = rock.x + outX * reach - outY * slide;
  BODY.y[slot] = rock.y + outY * reach + outX * slide;
}

function flowRoundRocks(slot: number): void {
  const rocks = obstaclesNear(BODY.x[slot]!, BODY.y[slot]!, ROCK_BERTH);
  for (let i = 0; i < rocks.length; i++) flowRound(rocks[i]!, slot);
}

/** Keeps an enemy on the side of the wall where it was a step ago. */
function holdAtWall({ x, y, radius }: Arena, enemy: Enemy): void {
  const wasX = enemy.prevX - x;
  const wasY = enemy.prevY - y;
  const dx = enemy.x - x;
  const dy = enemy.y - y;
  const distance = Math.sqrt(dx * dx + dy * dy);
  const held =
    wasX * wasX + wasY * wasY < radius * radius
      ? Math.min(distance, radius - enemy.radius)
      : Math.max(distance, radius + enemy.radius);
  if (held === distance) return;
  enemy.x = x + (dx / distance) * held;
  enemy.y = y + (dy / distance) * held;
}

function advance(enemies: readonly Enemy[]): void {
  const { x, y, prevX, prevY, vx, vy } = BODY;
  for (let slot = 0; slot < enemies.length; slot++) {
    x[slot] = (prevX[slot] = x[slot]!) + vx[slot]! * SIM_DT;
    y[slot] = (prevY[slot] = y[slot]!) + vy[slot]! * SIM_DT;
  }
}

const isPinned = (slot: number): boolean =>
  !(chaseSpeed[slot]! > 0) && isCommitted(world.enemies[slot]!);

function fillGrid(enemies: readonly Enemy[]): void {
  enemyGrid.clear();
  for (let slot = 0; slot < enemies.length; slot++)
    enemyGrid.insert(enemies[slot]!, BODY.x[slot]!, BODY.y[slot]!, BODY.radius[slot]!);
}

/** Moves the enemies, keeps them apart and out of rocks, and leaves `enemyGrid` current. */
export function moveEnemies(): void {
  const { enemies } = world;
  advance(enemies);
  separateCrowd(BODY, enemies.length, isPinned, ship, flowRoundRocks);
  const wall = game.sealedArena && game.bossArena;
  if (wall) for (const enemy of enemies) holdAtWall(wall, enemy);
  fillGrid(enemies);
}

/** Visits those of the enemies from one index to before another that are `distance` or more from the ship. */
export function forEachAfar(
  first: number,
  past: number,
  distance: number,
  visit: (enemy: Enemy) => void,
): void {
  for (let slot = first; slot < Math.min(world.enemies.length, past); slot++) {
    const dx = BODY.x[slot]! - ship.x;
    const dy = BODY.y[slot]! - ship.y;
    if (dx * dx + dy * dy >= distance * distance) visit(world.enemies[slot]!);
  }
}
