// What weapon behaviours are made of, besides their aim and the flight of what they fire.

import {
  acquireSet,
  along,
  angle,
  cos,
  dist,
  type Effects,
  type Enemy,
  type PlayerBullet,
  type Point,
  releaseSet,
  segmentEntry,
  showEffect,
  SIM_DT,
  sin,
  world,
} from '../../engine/index.ts';
import { catalog } from '../catalog/index.ts';
import { rowOf } from '../catalog/table.ts';
import type { Hit } from '../catalog/weapon.ts';
import { damageArea, ignite } from '../combat/harm-enemy.ts';
import { keepWhere } from '../lists.ts';
import { obstaclesNear } from '../world/obstacles.ts';

/** How a projectile sets out. What is left out comes from its volley. */
export type Launch = Pick<PlayerBullet, 'radius' | 'life'> & { speed: number } & Partial<
    Pick<PlayerBullet, 'target' | 'own'>
  >;

/** A volley, or one of its projectiles. */
export type Shot = Pick<PlayerBullet, 'weapon' | 'damage' | 'pierce' | 'area'>;

const BLAST_KNOCK_BACK = 380;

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
    own: how.own,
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

/** All of a weapon's projectiles, oldest first. */
export function allOf(weapon: string): PlayerBullet[] {
  return world.playerBullets.filter((bullet) => bullet.weapon === weapon);
}

/** The offset of one of `count` evenly fanned shots from their middle. */
export function fanned(index: number, count: number, step: number): number {
  return (index - (count - 1) / 2) * step;
}

/** The id to which a shot's damage is credited. A fork's goes to its weapon. */
function sourceOf({ weapon }: Shot): string {
  return catalog.forks[weapon]?.weapon ?? weapon;
}

/** A volley's or a projectile's blow. */
export function hitOf(shot: Shot, knockBack: number, share = 1): Hit {
  return { source: sourceOf(shot), damage: shot.damage * share, knockBack };
}

/** A blow that also cracks armour, if `cracks`. */
export function cracking(hit: Hit, cracks = true): Hit {
  return { ...hit, cracks };
}

/** Sets an enemy alight, for `share` of a shot's damage each second. */
export function burn(shot: Shot, enemy: Enemy, share: number): void {
  ignite(enemy, shot.damage * share, sourceOf(shot));
}

/** Shows an effect in the weapon's name and colour. */
export function show(
  name: keyof Effects,
  { weapon }: Pick<Shot, 'weapon'>,
  at: Point & { vx?: number; vy?: number },
  size: number,
): void {
  showEffect(name, at, size, rowOf(catalog.arms, weapon).color, weapon);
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
export function explode(bullet: PlayerBullet, cracks = false): readonly Enemy[] {
  show('explosion', bullet, bullet, bullet.area);
  return damageArea(bullet, bullet.area, cracking(hitOf(bullet, BLAST_KNOCK_BACK), cracks));
}

/** Whether a lasting projectile, which hurts once in every `steps` steps, does so in this one. */
export function isPulsing(bullet: PlayerBullet, steps: number): boolean {
  const flown = Math.round(bullet.age / SIM_DT) - 1;
  return Math.floor(flown / steps) > Math.floor((flown - 1) / steps);
}

/** How far along a line the first rock is, as a share of it; Infinity if there is none. */
export function rockEntry(start: Point, end: Point): number {
  let entry = Infinity;
  const rocks = obstaclesNear(start.x, start.y, dist(start, end));
  for (let i = 0; i < rocks.length; i++)
    entry = Math.min(entry, segmentEntry(start, end, rocks[i]!, rocks[i]!.radius));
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

/** Lobs a projectile from a point, to land on another in `seconds`. */
export function lobAt(shot: Shot, start: Point, landing: Point, seconds: number): PlayerBullet {
  return launch(shot, start, angle(start, landing), {
    speed: dist(start, landing) / seconds,
    radius: 7,
    life: seconds,
  });
}
