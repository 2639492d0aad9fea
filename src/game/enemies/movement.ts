import { SIM_DT } from '../../engine/core/config/index.ts';
import { enemyGrid } from '../../engine/core/grid.ts';
import { dist, dist2, magnitude } from '../../engine/core/math/index.ts';
import { drift, type Enemy, type Rock, ship, world } from '../../engine/core/state/index.ts';
import { holdAtWall } from '../bosses/arena.ts';
import { isCommitted } from './behaviours/index.ts';

/** The share of an overlap that is undone in one step. */
const FIRMNESS = 0.8;
/** An enemy stops pressing on when it overlaps those ahead by 1 ÷ this of their spacing. */
const QUEUEING = 7;
/** Units a step by which an enemy against a rock is slid round it. */
const ROCK_SLIDE = 1.6;
/** Those queueing this near a rock are slid round it too, or a crowd would pass it in single file. */
const ROCK_BERTH = 90;
/** Anything this heavy passes over rocks, so that a boss's charge keeps to its forecast. */
const CRUSHING_MASS = 100;

function pushApart(a: Enemy, b: Enemy): void {
  const spacing = a.radius + b.radius;
  // Enemies on the very same spot part along x.
  const dx = b.x - a.x || 1e-3;
  const dy = b.y - a.y;
  const distance = magnitude(dx, dy);
  const overlap = spacing - distance;
  if (overlap <= 0) return;

  const push = (FIRMNESS * overlap) / (distance * (a.mass + b.mass));
  if (!isCommitted(a)) {
    a.x -= dx * push * b.mass;
    a.y -= dy * push * b.mass;
  }
  if (!isCommitted(b)) {
    b.x += dx * push * a.mass;
    b.y += dy * push * a.mass;
  }
  const behind = dist2(a, ship) > dist2(b, ship) ? a : b;
  behind.blocked += (QUEUEING * overlap) / spacing;
}

function flowRound(rock: Rock, enemy: Enemy): void {
  const distance = dist(rock, enemy);
  const clearance = rock.radius + enemy.radius;
  const isQueueing =
    enemy.blocked > 0 && enemy.action === 'advance' && dist2(enemy, ship) > distance * distance;
  if ((distance >= clearance && !isQueueing) || enemy.mass >= CRUSHING_MASS) return;
  const reach = Math.max(distance, clearance);
  const outX = distance > 0 ? (enemy.x - rock.x) / distance : 1;
  const outY = distance > 0 ? (enemy.y - rock.y) / distance : 0;
  const slide = outX * enemy.faceY - outY * enemy.faceX < 0 ? -ROCK_SLIDE : ROCK_SLIDE;
  enemy.x = rock.x + outX * reach - outY * slide;
  enemy.y = rock.y + outY * reach + outX * slide;
}

function rebuildGrid(): void {
  enemyGrid.clear();
  for (const enemy of world.enemies) enemyGrid.insert(enemy, enemy.x, enemy.y, enemy.radius);
}

/** Moves the enemies, keeps them apart and out of rocks, and leaves `enemyGrid` current. */
export function moveEnemies(): void {
  for (const enemy of world.enemies) {
    enemy.blocked = 0;
    drift(enemy, SIM_DT);
  }
  rebuildGrid();
  enemyGrid.forEachPair(pushApart);
  for (const rock of world.obstacles) {
    for (const enemy of enemyGrid.query(rock.x, rock.y, rock.radius + ROCK_BERTH))
      flowRound(rock, enemy);
  }
  holdAtWall();
  rebuildGrid();
}
