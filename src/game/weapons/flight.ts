// How a projectile moves, and what it meets on the way.

import {
  angle,
  atan2,
  cos,
  drift,
  type Enemy,
  enemyGrid,
  lerp,
  magnitude,
  type PlayerBullet,
  type Point,
  randRange,
  segmentEntry,
  ship,
  SIM_DT,
  sin,
  turnToward,
} from '../../engine/index.ts';
import type { Hit, Volley } from '../catalog/weapon.ts';
import { damageEnemy } from '../combat/harm-enemy.ts';
import { findEnemy } from '../horde/index.ts';
import { obstaclesNear } from '../world/obstacles.ts';
import { nearestEnemy } from './aim.ts';
import { explode, hitOf, launch, rockEntry, show } from './kit.ts';

const HOMING = { turnSpeed: 6.5, acceleration: 900, range: 320 };

/** The start of the stretch that the current bullet has just flown. */
const from: Point = { x: 0, y: 0 };
/** The enemies near that stretch. */
const nearby: Enemy[] = [];

/** Moves a projectile to a point, as if it had flown there. */
export function moveTo(bullet: PlayerBullet, { x, y }: Point): void {
  bullet.vx = (x - bullet.x) / SIM_DT;
  bullet.vy = (y - bullet.y) / SIM_DT;
  drift(bullet, SIM_DT);
}

/** Points a projectile's velocity in a direction. */
export function aimAt(
  bullet: PlayerBullet,
  heading: number,
  speed = magnitude(bullet.vx, bullet.vy),
): void {
  bullet.vx = cos(heading) * speed;
  bullet.vy = sin(heading) * speed;
}

/** Bends a projectile toward its target, or the nearest enemy once that is gone, and speeds it up. */
export function home(bullet: PlayerBullet, topSpeed: number): void {
  const target = findEnemy(bullet.target) ?? nearestEnemy(bullet, HOMING.range);
  const course = atan2(bullet.vy, bullet.vx);
  const heading = target
    ? turnToward(course, angle(bullet, target), HOMING.turnSpeed * SIM_DT)
    : course;
  bullet.target = target?.eid ?? 0;
  aimAt(
    bullet,
    heading,
    Math.min(topSpeed, magnitude(bullet.vx, bullet.vy) + HOMING.acceleration * SIM_DT),
  );
}

function stopAt(bullet: PlayerBullet, share: number): void {
  bullet.x = lerp(from.x, bullet.x, share);
  bullet.y = lerp(from.y, bullet.y, share);
}

function entryOf(bullet: PlayerBullet, enemy: Enemy): number {
  return segmentEntry(from, bullet, enemy, enemy.radius + bullet.radius);
}

/** Of the first `count` of `nearby`, the new one that the bullet meets soonest, and before `limit`. */
function firstMet(bullet: PlayerBullet, count: number, limit: number): Enemy | undefined {
  let first: Enemy | undefined;
  let soonest = limit;
  for (let i = 0; i < count && soonest > 0; i++) {
    const enemy = nearby[i]!;
    if (enemy.hp <= 0 || bullet.hits.has(enemy.eid)) continue;
    const entry = entryOf(bullet, enemy);
    if (entry >= soonest) continue;
    first = enemy;
    soonest = entry;
  }
  return first;
}

/**
 * Meets, in order, each new enemy on the stretch that a projectile has just flown, so that no speed
 * skips one. If `meet` returns false, or a rock is in the way, it stops there and this is false.
 */
export function sweep(
  bullet: PlayerBullet,
  meet: (enemy: Enemy, bullet: PlayerBullet) => boolean,
  isStoppedByRocks = true,
): boolean {
  from.x = bullet.prevX;
  from.y = bullet.prevY;
  const flown = magnitude(from.x - bullet.x, from.y - bullet.y);
  const mayMeetRock = isStoppedByRocks && obstaclesNear(from.x, from.y, flown).length > 0;
  const rock = mayMeetRock ? rockEntry(from, bullet) : Infinity;
  const count = enemyGrid.gather(bullet.x, bullet.y, flown + bullet.radius, nearby);
  for (let enemy = firstMet(bullet, count, rock); enemy; enemy = firstMet(bullet, count, rock)) {
    bullet.hits.add(enemy.eid);
    if (meet(enemy, bullet)) continue;
    stopAt(bullet, entryOf(bullet, enemy));
    return false;
  }
  if (rock === Infinity) return true;
  stopAt(bullet, rock);
  show('impact', bullet, bullet, bullet.radius);
  return false;
}

/** A projectile's direct hit on an enemy, from where the projectile came. */
export function strike(bullet: PlayerBullet, enemy: Enemy, knockBack: number): void {
  strikeWith(bullet, enemy, hitOf(bullet, knockBack));
}

/** As `strike`, with a blow other than the projectile's plain one. */
export function strikeWith(bullet: PlayerBullet, enemy: Enemy, hit: Hit): void {
  damageEnemy(enemy, hit, { x: bullet.prevX, y: bullet.prevY });
  show('impact', bullet, { x: enemy.x, y: enemy.y, vx: bullet.vx, vy: bullet.vy }, bullet.radius);
}

/** The flight of a projectile that goes straight on, through as many enemies as its pierce allows. */
export function piercing(knockBack: number): (bullet: PlayerBullet) => boolean {
  const meet = (enemy: Enemy, bullet: PlayerBullet): boolean => {
    strike(bullet, enemy, knockBack);
    return bullet.pierce-- > 0;
  };
  return (bullet) => {
    drift(bullet, SIM_DT);
    return sweep(bullet, meet);
  };
}

/** Flies straight on. Returns false on touching an enemy or a rock, or at the end of its life. */
export function flyUntilContact(bullet: PlayerBullet): boolean {
  drift(bullet, SIM_DT);
  return sweep(bullet, () => false) && bullet.life > 0;
}

/** Flies over everything, and bursts at the end of its life. */
export function flyLobbed(bullet: PlayerBullet): boolean {
  drift(bullet, SIM_DT);
  if (bullet.life <= 0) explode(bullet);
  return true;
}

/** Homes on a target, and bursts on whatever it touches first. */
export function flyMissile(bullet: PlayerBullet, topSpeed: number): boolean {
  home(bullet, topSpeed);
  return flyShell(bullet);
}

/** Flies straight on, and bursts on whatever it touches first, or at the end of its life. */
export function flyShell(bullet: PlayerBullet): boolean {
  if (flyUntilContact(bullet)) return true;
  explode(bullet);
  return false;
}

/** Moves a projectile a share of the way to a point. */
export function follow(bullet: PlayerBullet, to: Point, share: number): void {
  moveTo(bullet, { x: lerp(bullet.x, to.x, share), y: lerp(bullet.y, to.y, share) });
}

/** Sends one puff of a jet at the nearest enemy, up to `waver` radians off. It flies as far as the volley's area. */
export function spray(volley: Volley, puff: { radius: number; life: number; waver: number }): void {
  const target = nearestEnemy(ship, volley.area);
  if (!target) return;
  const heading = angle(ship, target) + randRange(-puff.waver, puff.waver);
  const bullet = launch(volley, ship, heading, { ...puff, speed: volley.area / puff.life });
  bullet.vx += ship.vx / 2;
  bullet.vy += ship.vy / 2;
}
