// What weapon behaviours are made of.

import { SIM_DT } from '../../engine/core/config/index.ts';
import { enemyGrid } from '../../engine/core/grid.ts';
import {
  along,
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
import { acquireSet, releaseSet } from '../../engine/core/pools.ts';
import { drift, type Enemy, type PlayerBullet, world } from '../../engine/core/state/index.ts';
import { type Effects, showEffect } from '../../engine/vfx/effects.ts';
import { damageArea, damageEnemy, type Hit } from '../combat/harm-enemy.ts';
import { ARSENAL } from '../content/fusions.ts';
import { rowOf } from '../content/table.ts';
import type { WeaponStats } from '../content/weapon-def.ts';
import { findEnemy } from '../enemies/roster.ts';
import { keepWhere } from '../lists.ts';
import { obstaclesNear } from '../world/obstacles.ts';
import { nearestEnemy } from './aim.ts';

/** One firing of a weapon, with the ship's multipliers applied. */
export interface Volley extends WeaponStats {
  weapon: string;
}

/** How one weapon finds its mark, and how what it fires behaves. */
export interface WeaponBehaviour {
  /** It fires only with an enemy this near; without this, always. */
  range?: number | ((volley: Volley) => number);
  fire(volley: Volley): void;
  /** One step of one of its projectiles. Returns false once that is spent. */
  fly?(bullet: PlayerBullet): boolean;
}

/** How a projectile sets out. What is left out comes from its volley. */
export type Launch = Pick<PlayerBullet, 'radius' | 'life'> & { speed: number } & Partial<
    Pick<PlayerBullet, 'target'>
  >;

type Shot = Pick<PlayerBullet, 'weapon' | 'damage' | 'pierce' | 'area'>;

const HOMING = { turnSpeed: 6.5, acceleration: 900, range: 320 };
const BLAST_KNOCK_BACK = 380;

/** The start of the stretch that the current bullet has just flown. */
const from: Point = { x: 0, y: 0 };
/** The enemies near that stretch. */
const nearby: Enemy[] = [];

/** Adds a projectile of a volley, or of another projectile's making. */
export function launch(
  { weapon, damage, pierce, area }: Shot,
  at: Point,
  heading: number,
  how: Launch,
): PlayerBullet {
  const { x, y } = at;
  const bullet: PlayerBullet = {
    x,
    y,
    prevX: x,
    prevY: y,
    vx: cos(heading) * how.speed,
    vy: sin(heading) * how.speed,
    weapon,
    damage,
    pierce,
    area,
    radius: how.radius,
    life: how.life,
    age: 0,
    angle: heading,
    target: how.target ?? 0,
    hits: acquireSet(),
  };
  world.playerBullets.push(bullet);
  return bullet;
}

/** Takes all of a weapon's projectiles out of the world. Never call it from a projectile's `fly`. */
export function withdraw(weapon: string): void {
  keepWhere(world.playerBullets, (bullet) => {
    if (bullet.weapon === weapon) releaseSet(bullet.hits);
    return bullet.weapon !== weapon;
  });
}

/** The oldest of a weapon's projectiles. */
export function firstOf(weapon: string): PlayerBullet | undefined {
  return world.playerBullets.find((bullet) => bullet.weapon === weapon);
}

/** The offset of one of `count` evenly fanned shots from their middle. */
export function fanned(index: number, count: number, step: number): number {
  return (index - (count - 1) / 2) * step;
}

/** A volley's or a projectile's blow. */
export function hitOf({ weapon, damage }: Shot, knockBack: number, share = 1): Hit {
  return { source: weapon, damage: damage * share, knockBack };
}

/** Shows an effect in the weapon's name and colour. */
export function show(
  name: keyof Effects,
  { weapon }: Pick<Shot, 'weapon'>,
  at: Point & { vx?: number; vy?: number },
  size: number,
): void {
  showEffect(name, at, size, rowOf(ARSENAL, weapon).color, weapon);
}

/** Shows an instant hit along a line. */
export function trace(shot: Shot, start: Point, end: Point, halfWidth: number): void {
  show(
    'trace',
    shot,
    { x: start.x, y: start.y, vx: end.x - start.x, vy: end.y - start.y },
    halfWidth,
  );
}

/** Bursts a projectile over its area. Returns the enemies that it touched. */
export function explode(bullet: PlayerBullet): readonly Enemy[] {
  show('explosion', bullet, bullet, bullet.area);
  return damageArea(bullet, bullet.area, hitOf(bullet, BLAST_KNOCK_BACK));
}

/** Whether a lasting projectile, which hurts once in every `steps` steps, does so in this one. */
export function isPulsing(bullet: PlayerBullet, steps: number): boolean {
  const flown = Math.round(bullet.age / SIM_DT) - 1;
  return Math.floor(flown / steps) > Math.floor((flown - 1) / steps);
}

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

/** How far along a line the first rock is, as a share of it; Infinity if there is none. */
function rockEntry(start: Point, end: Point): number {
  let entry = Infinity;
  for (const rock of obstaclesNear(start.x, start.y, dist(start, end)))
    entry = Math.min(entry, segmentEntry(start, end, rock, rock.radius));
  return entry;
}

/** The end of a line from a point, cut short by the first rock. */
export function untilRock(start: Point, heading: number, length: number): Point {
  return along(
    start,
    heading,
    length * Math.min(1, rockEntry(start, along(start, heading, length))),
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
  meet: (enemy: Enemy) => boolean,
  isStoppedByRocks = true,
): boolean {
  from.x = bullet.prevX;
  from.y = bullet.prevY;
  const rock = isStoppedByRocks ? rockEntry(from, bullet) : Infinity;
  const count = enemyGrid.gather(bullet.x, bullet.y, dist(from, bullet) + bullet.radius, nearby);
  for (let enemy = firstMet(bullet, count, rock); enemy; enemy = firstMet(bullet, count, rock)) {
    bullet.hits.add(enemy.eid);
    if (meet(enemy)) continue;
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
  damageEnemy(enemy, hitOf(bullet, knockBack), { x: bullet.prevX, y: bullet.prevY });
  show('impact', bullet, { x: enemy.x, y: enemy.y, vx: bullet.vx, vy: bullet.vy }, bullet.radius);
}

/** Flies straight on, through as many enemies as its pierce allows. */
export function flyPiercing(bullet: PlayerBullet, knockBack: number): boolean {
  drift(bullet, SIM_DT);
  return sweep(bullet, (enemy) => {
    strike(bullet, enemy, knockBack);
    return bullet.pierce-- > 0;
  });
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

/** Lobs a projectile from a point, to land on another in `seconds`. */
export function lobAt(shot: Shot, start: Point, landing: Point, seconds: number): PlayerBullet {
  return launch(shot, start, angle(start, landing), {
    speed: dist(start, landing) / seconds,
    radius: 7,
    life: seconds,
  });
}
