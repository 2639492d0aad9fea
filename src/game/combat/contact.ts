import {
  countDown,
  dist,
  type Enemy,
  enemyGrid,
  game,
  Juice,
  lerp,
  magnitude,
  MicroSfx,
  Physics,
  type Point,
  pointToSegDist,
  requestHitFreeze,
  segmentEntry,
  ship,
  type ShipBody,
  type ShipHandling,
  type ShipRam,
  showEffect,
  Sig,
  SIM_DT,
} from '../../engine/index.ts';
import { catalog } from '../catalog/index.ts';
import { rowOf } from '../catalog/table.ts';
import { isCommitted } from '../horde/index.ts';
import { shipSpeed } from '../ship/readings.ts';
import { fling } from './flung.ts';
import { damageEnemy } from './harm-enemy.ts';
import { damageShip } from './harm-ship.ts';
import { scaled } from './powers.ts';

/** The three strengths of ram, in the order of `ship.ramThresholds`. */
const RAMS = [
  { event: 'ram_hit_light', knockBack: 420 },
  { event: 'ram_hit_medium', knockBack: 560 },
  { event: 'ram_hit_heavy', knockBack: 720 },
] as const;

/** A ram at this speed deals this damage, at the first enemy level. It grows with the square of speed. */
const RAM = { speed: 420, damage: 52 };
/** A ram sweeps this much wider than the circle in which the ship can be hurt, times its `meleeMult`. */
const RAM_REACH = 16;
/** Seconds before the same enemy can be rammed again, or can hurt the ship that rammed it. */
const RAM_COOLDOWN = 0.5;
/** Ramming anything this heavy stops time for a moment. */
const FREEZE_MASS = 8;
/** Nothing this heavy gives way to the hull: the ship bounces off it. */
export const IMMOVABLE_MASS = 100;
/** The hull is stopped this far into such a thing, so that the two still count as touching. */
const DENT = 1;
/** A smaller change of velocity against a rock is a graze, and makes no noise. */
const SCRAPE_IMPACT = 90;

/** Where the ship was a step ago. */
const origin: Point = { x: 0, y: 0 };

/** 0 below ramming speed; 1, 2 or 3 for a light, a medium or a heavy ram. */
export function ramStrength(body: ShipBody & ShipHandling & ShipRam): number {
  const pace = magnitude(body.vx, body.vy) / body.maxSpeed;
  let strength = body.ramThresholds.length;
  while (strength > 0 && !(pace >= body.ramThresholds[strength - 1]!)) strength--;
  return strength;
}

/** Whether the ship is fast enough to ram. */
export function isRamming(): boolean {
  return ramStrength(ship) > 0;
}

function slowShip(share: number): void {
  ship.vx *= share;
  ship.vy *= share;
}

/** Cuts the ship's step short where it runs into something immovable, however fast it was going. */
function stopAtImmovables(): void {
  let share = 1;
  for (const enemy of enemyGrid.query(ship.x, ship.y, ship.radius + dist(origin, ship))) {
    if (enemy.mass < IMMOVABLE_MASS || enemy.hp <= 0) continue;
    const closing =
      (enemy.x - origin.x) * (ship.x - origin.x) + (enemy.y - origin.y) * (ship.y - origin.y);
    if (closing > 0)
      share = Math.min(share, segmentEntry(origin, ship, enemy, ship.radius + enemy.radius - DENT));
  }
  if (share === 1) return;
  ship.x = lerp(origin.x, ship.x, share);
  ship.y = lerp(origin.y, ship.y, share);
}

/** The hull is swept along its whole step, so that no speed lets it skip over an enemy. */
function ramEnemies(strength: number): void {
  const ram = RAMS[strength - 1]!;
  const reach = ship.radius + RAM_REACH * ship.meleeMult;
  const pace = shipSpeed() / RAM.speed;
  const damage = scaled(RAM.damage * pace * pace) * ship.meleeMult;
  const hit = { source: 'ram', damage, knockBack: ram.knockBack * ship.pushRatio, cracks: true };
  let mass = 0;
  let victims = 0;
  for (const enemy of enemyGrid.query(ship.x, ship.y, reach + dist(origin, ship))) {
    if (
      enemy.ramTimer > 0 ||
      enemy.hp <= 0 ||
      pointToSegDist(enemy, origin, ship) > reach + enemy.radius
    )
      continue;
    enemy.ramTimer = RAM_COOLDOWN;
    damageEnemy(enemy, hit, origin);
    if (enemy.mass >= FREEZE_MASS) requestHitFreeze(0.05);
    victims++;
    if (enemy.mass >= IMMOVABLE_MASS) continue;
    mass += enemy.mass;
    if (enemy.hp <= 0 || !isCommitted(enemy)) fling(enemy, hit);
  }
  if (victims === 0) return;
  game.rams += victims;
  Juice.fire(ram.event);
  showEffect('ram', ship, reach, 0xffe2b0);
  slowShip(1 / (1 + (mass * ship.ramSpeedBleed) / ship.meleeMult));
  Sig.fire('ram', 0, 0, strength, victims);
}

/** Parts the hull and an enemy. The ship is moved through its velocity, so that rocks still stop it. */
function part(enemy: Enemy): void {
  const distance = dist(ship, enemy) || 1;
  const outX = (enemy.x - ship.x) / distance;
  const outY = (enemy.y - ship.y) / distance;
  const overlap = Math.max(0, ship.radius + enemy.radius - distance);
  let shove = overlap * ship.enemySolidity;
  if (enemy.mass >= IMMOVABLE_MASS) {
    const closing = (ship.vx - enemy.vx) * outX + (ship.vy - enemy.vy) * outY;
    shove = Math.max(0, 1.6 * closing) + 2 * overlap;
  } else if (!isCommitted(enemy)) {
    enemy.x += outX * overlap * (1 - ship.enemySolidity);
    enemy.y += outY * overlap * (1 - ship.enemySolidity);
  }
  ship.vx -= outX * shove;
  ship.vy -= outY * shove;
}

function bumpEnemies(): void {
  let biter: Enemy | undefined;
  for (const enemy of enemyGrid.query(ship.x, ship.y, ship.radius)) {
    if (enemy.hp <= 0) continue;
    part(enemy);
    if (enemy.ramTimer === 0 && enemy.mass > (biter?.mass ?? 0)) biter = enemy;
  }
  if (!biter) return;
  const speed = shipSpeed();
  if (speed > 0 && !ship.boosting) slowShip(countDown(speed, ship.contactDecel * SIM_DT) / speed);
  const { damage, sound } = rowOf(catalog.foes, biter.kind);
  if (ship.contactTimer === 0) {
    ship.contactTimer = ship.contactCooldown;
    slowShip(1 - ship.contactSpeedBleed);
    MicroSfx.play(sound);
  }
  damageShip(damage, biter, biter.kind);
}

/** Settles what the hull has run into: at speed it hurts enemies, otherwise they hurt it. */
export function resolveContacts(): void {
  ship.contactTimer = countDown(ship.contactTimer, SIM_DT);
  origin.x = ship.prevX;
  origin.y = ship.prevY;
  stopAtImmovables();
  const strength = ramStrength(ship);
  if (strength > 0) ramEnemies(strength);
  bumpEnemies();
  if (Physics.impact < SCRAPE_IMPACT) return;
  Juice.fire('object_hit');
  showEffect('scrape', ship, ship.radius, 0xffd9a8);
  Sig.fire('rock_hit');
}
