import { Entity } from '../../engine/core/entity.ts';
import { enemyLevelMult, getEnemyLevel, magnitude, randTo } from '../../engine/core/math/index.ts';
import { Recycler } from '../../engine/core/pools.ts';
import { type Enemy, game, placeAt, ship, world } from '../../engine/core/state/index.ts';
import { ENEMIES } from '../content/enemies.ts';
import { rowOf } from '../content/table.ts';

// Written out in full, so that the fields lie inside the object and every enemy has one shape.
const spareEnemies = new Recycler<Enemy>(
  4096,
  () => ({
    x: 0,
    y: 0,
    prevX: 0,
    prevY: 0,
    vx: 0,
    vy: 0,
    eid: 0,
    _entityType: '',
    kind: '',
    radius: 0,
    mass: 0,
    hp: 0,
    faceX: 0,
    faceY: 0,
    action: 'advance',
    actionTimer: 0,
    blocked: 0,
    hitFlashTimer: 0,
    ramTimer: 0,
  }),
  'enemies',
);

/** Adds an enemy, at rest and facing the ship. */
export function spawnEnemy(kind: string, x: number, y: number): Enemy {
  const def = rowOf(ENEMIES, kind);
  const enemy = spareEnemies.acquire();
  const distance = magnitude(ship.x - x, ship.y - y) || 1;
  placeAt(enemy, x, y);
  enemy.vx = enemy.vy = enemy.blocked = enemy.hitFlashTimer = enemy.ramTimer = 0;
  enemy.kind = kind;
  enemy.radius = def.radius;
  enemy.mass = def.mass;
  enemy.hp = def.hp * enemyLevelMult(getEnemyLevel(game.time));
  enemy.faceX = (ship.x - x) / distance;
  enemy.faceY = (ship.y - y) / distance;
  enemy.action = 'advance';
  // Staggered, so that enemies that arrive together do not attack together.
  enemy.actionTimer = randTo(2);
  Entity.create('enemy', enemy);
  world.enemies.push(enemy);
  game.peakEnemies = Math.max(game.peakEnemies, world.enemies.length);
  return enemy;
}

/** Frees an enemy that has been taken out of `world.enemies`. */
export function releaseEnemy(enemy: Enemy): void {
  Entity.remove(enemy.eid);
  spareEnemies.release(enemy);
}

/** The living enemy with this id, if there is one. */
export function findEnemy(eid: number): Enemy | undefined {
  const enemy = Entity.get(eid) as Enemy | null;
  return enemy && enemy.hp > 0 ? enemy : undefined;
}
