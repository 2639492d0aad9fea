import { SIM_DT } from '../../engine/core/config/index.ts';
import { enemyGrid } from '../../engine/core/grid.ts';
import {
  angle,
  atan2,
  cos,
  dist,
  lerp,
  magnitude,
  type Point,
  segmentEntry,
  sin,
  turnToward,
} from '../../engine/core/math/index.ts';
import { acquireSet, releaseSet, swapRemove } from '../../engine/core/pools.ts';
import {
  drift,
  type Enemy,
  type PlayerBullet,
  ship,
  world,
} from '../../engine/core/state/index.ts';
import { showEffect } from '../../engine/vfx/effects.ts';
import { damageArea, damageEnemy } from '../combat/damage.ts';
import { rowOf } from '../content/table.ts';
import { WEAPONS } from '../content/weapons.ts';
import { findEnemy } from '../enemies/roster.ts';
import { nearestEnemy } from './aim.ts';

/** What sets one projectile apart from another. */
export type BulletSpec = Pick<
  PlayerBullet,
  'weapon' | 'damage' | 'radius' | 'life' | 'pierce' | 'blastRadius' | 'target'
>;

const HOMING = { turnSpeed: 6.5, acceleration: 900, topSpeed: 760, range: 320 };
const KNOCK_BACK = { hit: 150, blast: 380 };

/** The start of the stretch that the current bullet has just flown. */
const from: Point = { x: 0, y: 0 };

/** Launches a projectile from the ship. */
export function fireBullet(spec: BulletSpec, heading: number, speed: number): void {
  const x = ship.x + cos(heading) * ship.radius;
  const y = ship.y + sin(heading) * ship.radius;
  const vx = cos(heading) * speed;
  const vy = sin(heading) * speed;
  world.playerBullets.push({ x, y, prevX: x, prevY: y, vx, vy, hits: acquireSet(), ...spec });
}

function home(bullet: PlayerBullet): void {
  const target = findEnemy(bullet.target) ?? nearestEnemy(bullet, HOMING.range);
  const course = atan2(bullet.vy, bullet.vx);
  const heading = target
    ? turnToward(course, angle(bullet, target), HOMING.turnSpeed * SIM_DT)
    : course;
  const speed = Math.min(
    HOMING.topSpeed,
    magnitude(bullet.vx, bullet.vy) + HOMING.acceleration * SIM_DT,
  );
  bullet.target = target?.eid ?? bullet.target;
  bullet.vx = cos(heading) * speed;
  bullet.vy = sin(heading) * speed;
}

/** The first enemy on the bullet's stretch, before `limit` of the way, that it has not yet hit. */
function nextVictim(bullet: PlayerBullet, limit: number): Enemy | undefined {
  let victim: Enemy | undefined;
  let earliest = limit;
  for (const enemy of enemyGrid.query(bullet.x, bullet.y, dist(from, bullet) + bullet.radius)) {
    const entry = segmentEntry(from, bullet, enemy, enemy.radius + bullet.radius);
    if (entry >= earliest || enemy.hp <= 0 || bullet.hits.has(enemy.eid)) continue;
    victim = enemy;
    earliest = entry;
  }
  return victim;
}

/** Hurts what the bullet passed in this step, in order. Returns false once it is spent. */
function sweep(bullet: PlayerBullet, color: number): boolean {
  from.x = bullet.prevX;
  from.y = bullet.prevY;
  let rockEntry = Infinity;
  for (const rock of world.terrain)
    rockEntry = Math.min(rockEntry, segmentEntry(from, bullet, rock, rock.radius));

  for (let enemy = nextVictim(bullet, rockEntry); enemy; enemy = nextVictim(bullet, rockEntry)) {
    if (bullet.blastRadius > 0) return false;
    bullet.hits.add(enemy.eid);
    damageEnemy(enemy, bullet.damage, from, KNOCK_BACK.hit);
    showEffect('impact', bullet, bullet.radius, color);
    if (bullet.pierce-- === 0) return false;
  }
  if (rockEntry === Infinity) return true;
  bullet.x = lerp(from.x, bullet.x, rockEntry);
  bullet.y = lerp(from.y, bullet.y, rockEntry);
  showEffect('impact', bullet, bullet.radius, color);
  return false;
}

/** Flies the player's projectiles. Each is swept along its path, so none skips over a target. */
export function moveBullets(): void {
  for (let i = world.playerBullets.length - 1; i >= 0; i--) {
    const bullet = world.playerBullets[i]!;
    const { color } = rowOf(WEAPONS, bullet.weapon);
    if (bullet.target !== 0) home(bullet);
    drift(bullet, SIM_DT);
    bullet.life -= SIM_DT;
    if (sweep(bullet, color) && bullet.life > 0) continue;

    if (bullet.blastRadius > 0) {
      damageArea(bullet, bullet.blastRadius, bullet.damage, KNOCK_BACK.blast);
      showEffect('explosion', bullet, bullet.blastRadius, color);
    }
    releaseSet(bullet.hits);
    swapRemove(world.playerBullets, i);
  }
}
