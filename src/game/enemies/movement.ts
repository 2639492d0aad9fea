// The loops here run for every enemy, so they spell out their arithmetic: a helper that takes any
// point sees so many shapes of object that each read through it is slow, and makes garbage.

import { SIM_DT } from '../../engine/core/config/index.ts';
import { enemyGrid } from '../../engine/core/grid/index.ts';
import {
  type Arena,
  type Enemy,
  game,
  type Rock,
  ship,
  world,
} from '../../engine/core/state/index.ts';
import { obstaclesNear } from '../world/obstacles.ts';
import { isCommitted } from './behaviours/index.ts';
import { clearCrowd, joinCrowd, leaveCrowd, pushApart } from './crowd.ts';
import { think } from './minds.ts';

/** Units a step by which an enemy against a rock is slid round it. */
const ROCK_SLIDE = 1.6;
/** Those queueing this near a rock are slid round it too, or a crowd would pass it in single file. */
const ROCK_BERTH = 90;
/** Anything this heavy passes over rocks, so that a boss's charge keeps to its forecast. */
const CRUSHING_MASS = 100;

function flowRound(rock: Rock, enemy: Enemy): void {
  const dx = enemy.x - rock.x;
  const dy = enemy.y - rock.y;
  const squared = dx * dx + dy * dy;
  const clearance = rock.radius + enemy.radius;
  if (squared > (clearance + ROCK_BERTH) * (clearance + ROCK_BERTH)) return;
  const toShipX = ship.x - enemy.x;
  const toShipY = ship.y - enemy.y;
  const isQueueing =
    enemy.blocked > 0 &&
    enemy.action === 'advance' &&
    toShipX * toShipX + toShipY * toShipY > squared;
  if ((squared >= clearance * clearance && !isQueueing) || enemy.mass >= CRUSHING_MASS) return;

  const distance = Math.sqrt(squared);
  const reach = Math.max(distance, clearance);
  const outX = distance > 0 ? dx / distance : 1;
  const outY = distance > 0 ? dy / distance : 0;
  const slide = outX * enemy.faceY - outY * enemy.faceX < 0 ? -ROCK_SLIDE : ROCK_SLIDE;
  enemy.x = rock.x + outX * reach - outY * slide;
  enemy.y = rock.y + outY * reach + outX * slide;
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
  clearCrowd();
  for (let i = 0; i < enemies.length; i++) {
    const enemy = enemies[i]!;
    think(enemy);
    enemy.prevX = enemy.x;
    enemy.prevY = enemy.y;
    enemy.x += enemy.vx * SIM_DT;
    enemy.y += enemy.vy * SIM_DT;
    joinCrowd(enemy, !isCommitted(enemy));
  }
}

function settle(enemies: readonly Enemy[], wall: Arena | null): void {
  enemyGrid.clear();
  for (let i = 0; i < enemies.length; i++) {
    const enemy = enemies[i]!;
    leaveCrowd(i, enemy);
    const rocks = obstaclesNear(enemy.x, enemy.y, ROCK_BERTH);
    for (let r = 0; r < rocks.length; r++) flowRound(rocks[r]!, enemy);
    if (wall) holdAtWall(wall, enemy);
    enemyGrid.insert(enemy, enemy.x, enemy.y, enemy.radius);
  }
}

/** Lets the enemies think and move, keeps them apart and out of rocks, and leaves `enemyGrid` current. */
export function moveEnemies(): void {
  advance(world.enemies);
  pushApart();
  settle(world.enemies, game.sealedArena ? game.bossArena : null);
}
