import {
  CFG,
  dist,
  type Enemy,
  enemyGrid,
  game,
  hasExclusiveState,
  Juice,
  MicroSfx,
  type Point,
  pointToSegDist,
  rand,
  repair,
  ship,
  showEffect,
} from '../../engine/index.ts';
import { catalog } from '../catalog/index.ts';
import { rowOf } from '../catalog/table.ts';
import type { Hit } from '../catalog/weapon.ts';
import { isBoss } from '../horde/index.ts';
import { changedHit } from '../ship/changes.ts';
import { pierceArmour } from './armour.ts';
import { healthFloor } from './boss-phases.ts';
import { showDamage } from './damage-numbers.ts';

/** Seconds for which an enemy shows a hit. */
export const ENEMY_HIT_FLASH = 0.12;

const CRITICAL = 2;
/** A front shield covers the directions whose cosine to the enemy's facing is above this. */
const FRONT = 0.25;
/** Seconds for which an enemy burns. */
export const BURN_SECONDS = 2.5;

const isWarded = (enemy: Enemy): boolean => enemy.affix === 'warded' && enemy.shield > 0;
const starFactor = (): number => (hasExclusiveState(ship, 'starpower') ? CFG.starPower.damage : 1);

function bossFactor(enemy: Enemy, source: string): number {
  if (!isBoss(enemy)) return 1;
  const fork = ship.weapons.find(({ id }) => id === source)?.fork;
  return catalog.arms[fork ?? source]?.againstBosses ?? 1;
}

function isShielded(enemy: Enemy, from: Point): boolean {
  if (enemy.shield <= 0) return false;
  if (isWarded(enemy)) return true;
  return (
    (from.x - enemy.x) * enemy.faceX + (from.y - enemy.y) * enemy.faceY > FRONT * dist(from, enemy)
  );
}

function batterShield(enemy: Enemy, damage: number): void {
  const { color, sound } = rowOf(catalog.foes, enemy.kind);
  enemy.shield = Math.max(0, enemy.shield - damage);
  showEffect(
    enemy.shield > 0 ? 'deflect' : 'enemyShieldBreak',
    enemy,
    enemy.radius,
    color,
    enemy.kind,
  );
  if (enemy.shield > 0) MicroSfx.play(sound);
  else Juice.fire('shield_break');
}

function credit(source: string, dealt: number): void {
  game.damageDealt[source] = (game.damageDealt[source] ?? 0) + dealt;
  const stolen = Math.min(ship.lifeStealPool, dealt * ship.lifeSteal);
  ship.lifeStealPool -= stolen;
  repair(ship, stolen);
}

/** Returns false if the enemy has no health to give: it is dead, or a boss between two phases. */
function wound(enemy: Enemy, damage: number, source: string): boolean {
  const floor = isBoss(enemy) ? healthFloor(enemy) : 0;
  if (enemy.hp <= floor) return false;
  credit(source, Math.min(enemy.hp - floor, damage));
  enemy.hp = Math.max(floor, enemy.hp - damage);
  enemy.lastHitBy = source;
  return true;
}

/** Takes health from an enemy, past any shield, and without a flash or a push. Armour lessens it. */
export function drainEnemy(enemy: Enemy, damage: number, source: string): void {
  const guarded =
    rowOf(catalog.foes, enemy.kind).guard?.(enemy, { source, damage, knockBack: 0 }, enemy) ?? 1;
  wound(enemy, damage * guarded * (1 - enemy.armour) * starFactor(), source);
}

/**
 * Hurts an enemy and knocks it away from a point. It stays in the world until deaths are settled,
 * and no signal fires, so this is safe while a grid query is being read.
 */
export function damageEnemy(enemy: Enemy, plainHit: Hit, from: Point): void {
  if (enemy.hp <= 0) return;
  const hit = changedHit(plainHit, enemy);
  const isCritical = ship.critChance > 0 && rand() < ship.critChance;
  const guarded = rowOf(catalog.foes, enemy.kind).guard?.(enemy, hit, from) ?? 1;
  const landed = guarded > 0 ? guarded * pierceArmour(enemy, hit) : 0;
  const bonus = starFactor() * bossFactor(enemy, hit.source) * (isCritical ? CRITICAL : 1);
  const damage = hit.damage * landed * bonus;
  const push =
    (hit.knockBack * Math.min(1, landed)) / (Math.sqrt(enemy.mass) * (dist(from, enemy) || 1));
  enemy.vx += (enemy.x - from.x) * push;
  enemy.vy += (enemy.y - from.y) * push;
  enemy.patrol = 0;

  if (guarded > 0 && isShielded(enemy, from)) {
    credit(hit.source, Math.min(enemy.shield, damage));
    return batterShield(enemy, damage);
  }
  if (guarded === 0 || !wound(enemy, damage, hit.source))
    return showEffect(
      'deflect',
      enemy,
      enemy.radius,
      rowOf(catalog.foes, enemy.kind).color,
      enemy.kind,
    );
  if (enemy.armour > 0) return;
  enemy.hitFlashTimer = ENEMY_HIT_FLASH;
  showDamage(enemy, damage, isCritical);
}

/** Sets an enemy alight for a while, unless it is warded or has a fiercer fire already. */
export function ignite(enemy: Enemy, damagePerSecond: number, source: string): void {
  if (isWarded(enemy) || (enemy.burnTimer > 0 && damagePerSecond < enemy.burnRate)) return;
  enemy.burnRate = damagePerSecond;
  enemy.burnSource = source;
  enemy.burnTimer = BURN_SECONDS;
}

/** Stuns an enemy for at least `seconds`. Bosses shrug it off. */
export function stun(enemy: Enemy, seconds: number): void {
  if (!isBoss(enemy)) enemy.stunTimer = Math.max(enemy.stunTimer, seconds);
}

/** Hurts every living enemy that touches a circle, and knocks it outward. Returns those enemies. */
export function damageArea(centre: Point, radius: number, hit: Hit): readonly Enemy[] {
  const victims = enemyGrid.query(centre.x, centre.y, radius).filter(({ hp }) => hp > 0);
  for (const enemy of victims) damageEnemy(enemy, hit, centre);
  return victims;
}

/** The enemies within `halfWidth` of a line. */
export function enemiesOnLine(from: Point, to: Point, halfWidth: number): Enemy[] {
  return enemyGrid
    .query((from.x + to.x) / 2, (from.y + to.y) / 2, dist(from, to) / 2 + halfWidth)
    .filter((enemy) => pointToSegDist(enemy, from, to) <= halfWidth + enemy.radius);
}

/** Hurts every enemy within `halfWidth` of a line, and knocks it away from the line's start. */
export function damageLine(from: Point, to: Point, halfWidth: number, hit: Hit): void {
  for (const enemy of enemiesOnLine(from, to, halfWidth)) damageEnemy(enemy, hit, from);
}
