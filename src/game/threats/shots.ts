import {
  cos,
  drift,
  type Enemy,
  type EnemyBullet,
  type Point,
  pointToSegDist,
  ship,
  showEffect,
  SIM_DT,
  sin,
  TAU,
  world,
} from '../../engine/index.ts';
import { catalog } from '../catalog/index.ts';
import { rowOf } from '../catalog/table.ts';
import { damageShip } from '../combat/harm-ship.ts';
import { keepWhere } from '../lists.ts';
import { isInRock } from '../world/obstacles.ts';

/** The one colour of danger: enemy shots and forecasts have it, and nothing else may. */
export const THREAT_COLOR = 0xff2850;

/** Further than a shot and the ship can close in one step, along both axes together. */
const OUT_OF_REACH = 400;
const SHOT = { radius: 7, life: 4.5 };
/** A mine slides to rest, and is harmless for its first `arming` seconds. */
export const MINE = { radius: 13, life: 14, arming: 0.6, slide: 0.96 } as const;

function launch(enemy: Enemy, from: Point, heading: number, speed: number, isMine: boolean): void {
  const { x, y } = from;
  const { radius, life } = isMine ? MINE : SHOT;
  world.enemyBullets.push({
    x,
    y,
    prevX: x,
    prevY: y,
    vx: cos(heading) * speed,
    vy: sin(heading) * speed,
    radius,
    life,
    isMine,
    damage: rowOf(catalog.foes, enemy.kind).damage,
    source: enemy.kind,
  });
}

function rim(enemy: Enemy, heading: number): Point {
  return { x: enemy.x + cos(heading) * enemy.radius, y: enemy.y + sin(heading) * enemy.radius };
}

/** Fires a shot from an enemy's rim, or from another point. */
export function fireShot(
  enemy: Enemy,
  heading: number,
  speed: number,
  from = rim(enemy, heading),
): void {
  launch(enemy, from, heading, speed, false);
}

/** Fires shots evenly all round an enemy, the first along `heading`. */
export function fireRing(enemy: Enemy, heading: number, count: number, speed: number): void {
  for (let i = 0; i < count; i++) fireShot(enemy, heading + (TAU * i) / count, speed);
}

/** Throws a mine from an enemy's rim. */
export function layMine(enemy: Enemy, heading: number, speed: number): void {
  launch(enemy, rim(enemy, heading), heading, speed, true);
}

/** Follows the shot's step as the ship sees it, so that no speed of either lets them cross. */
function meetsShip(shot: EnemyBullet): boolean {
  if (Math.abs(shot.x - ship.x) + Math.abs(shot.y - ship.y) > OUT_OF_REACH) return false;
  const start = { x: shot.prevX + ship.x - ship.prevX, y: shot.prevY + ship.y - ship.prevY };
  return pointToSegDist(ship, start, shot) <= shot.radius + ship.radius;
}

function fly(shot: EnemyBullet): boolean {
  drift(shot, SIM_DT);
  shot.life -= SIM_DT;
  if (shot.isMine) {
    shot.vx *= MINE.slide;
    shot.vy *= MINE.slide;
  }
  const isArmed = !shot.isMine || shot.life < MINE.life - MINE.arming;
  const hitShip = isArmed && meetsShip(shot);
  if (!hitShip && shot.life > 0 && !isInRock(shot)) return true;
  if (hitShip) struck.push(shot);
  showEffect('impact', shot, shot.radius, THREAT_COLOR, shot.source);
  return false;
}

/** Hits wait here until the list has been walked, since a listener may clear it. */
const struck: EnemyBullet[] = [];

/** Moves the enemies' shots and mines, which end on the ship, on a rock or with age. */
export function moveEnemyShots(): void {
  struck.length = 0;
  keepWhere(world.enemyBullets, fly);
  for (const shot of struck) damageShip(shot.damage, shot, shot.source);
}
