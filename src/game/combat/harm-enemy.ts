import { MicroSfx } from '../../engine/audio/micro-sfx.ts';
import { CFG } from '../../engine/core/config/index.ts';
import { enemyGrid } from '../../engine/core/grid.ts';
import { dist, type Point, pointToSegDist, rand } from '../../engine/core/math/index.ts';
import { type Enemy, game, ship } from '../../engine/core/state/index.ts';
import { repair } from '../../engine/player/shield.ts';
import { hasExclusiveState } from '../../engine/player/states.ts';
import { showEffect } from '../../engine/vfx/effects.ts';
import { Juice } from '../../engine/vfx/juice.ts';
import { FOES } from '../content/bosses.ts';
import { rowOf } from '../content/table.ts';
import { showDamage } from './damage-numbers.ts';

/** A blow, whoever it lands on. */
export interface Hit {
  /** The id of the weapon or artifact, or `'ram'`. */
  source: string;
  damage: number;
  /** The speed that an enemy of mass 1 gains. */
  knockBack: number;
}

/** Seconds for which an enemy shows a hit. */
export const ENEMY_HIT_FLASH = 0.12;

const CRITICAL = 2;
/** A front shield covers the directions whose cosine to the enemy's facing is above this. */
const FRONT = 0.25;
const BURN_SECONDS = 2.5;

function isShielded(enemy: Enemy, from: Point): boolean {
  if (enemy.shield <= 0) return false;
  if (enemy.affix === 'warded') return true;
  return (
    (from.x - enemy.x) * enemy.faceX + (from.y - enemy.y) * enemy.faceY > FRONT * dist(from, enemy)
  );
}

function batterShield(enemy: Enemy, damage: number): void {
  const { color, sound } = rowOf(FOES, enemy.kind);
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

/** Takes health from an enemy, past any shield, and without a flash or a push. */
export function drainEnemy(enemy: Enemy, damage: number, source: string): void {
  if (enemy.hp <= 0) return;
  credit(source, Math.min(enemy.hp, damage));
  enemy.hp -= damage;
  enemy.lastHitBy = source;
}

/**
 * Hurts an enemy and knocks it away from a point. It stays in the world until deaths are settled,
 * and no signal fires, so this is safe while a grid query is being read.
 */
export function damageEnemy(enemy: Enemy, hit: Hit, from: Point): void {
  if (enemy.hp <= 0) return;
  const isCritical = ship.critChance > 0 && rand() < ship.critChance;
  const star = hasExclusiveState(ship, 'starpower') ? CFG.starPower.damage : 1;
  const damage = hit.damage * star * (isCritical ? CRITICAL : 1);
  const push = hit.knockBack / (Math.sqrt(enemy.mass) * (dist(from, enemy) || 1));
  enemy.vx += (enemy.x - from.x) * push;
  enemy.vy += (enemy.y - from.y) * push;
  enemy.patrol = 0;

  if (isShielded(enemy, from)) {
    credit(hit.source, Math.min(enemy.shield, damage));
    return batterShield(enemy, damage);
  }
  drainEnemy(enemy, damage, hit.source);
  enemy.hitFlashTimer = ENEMY_HIT_FLASH;
  showDamage(enemy, damage, isCritical);
}

/** Sets an enemy alight for a while, at the fiercer of this rate and the one that it has. */
export function ignite(enemy: Enemy, damagePerSecond: number, source: string): void {
  if (enemy.burnTimer === 0 || damagePerSecond >= enemy.burnRate) {
    enemy.burnRate = damagePerSecond;
    enemy.burnSource = source;
  }
  enemy.burnTimer = BURN_SECONDS;
}

/** Hurts every enemy that touches a circle, and knocks it outward. Returns those that it touched. */
export function damageArea(centre: Point, radius: number, hit: Hit): readonly Enemy[] {
  const victims = enemyGrid.query(centre.x, centre.y, radius);
  for (const enemy of victims) damageEnemy(enemy, hit, centre);
  return victims;
}

/** Hurts every enemy within `halfWidth` of a line, and knocks it away from the line's start. */
export function damageLine(from: Point, to: Point, halfWidth: number, hit: Hit): void {
  const reach = dist(from, to) / 2 + halfWidth;
  for (const enemy of enemyGrid.query((from.x + to.x) / 2, (from.y + to.y) / 2, reach)) {
    if (pointToSegDist(enemy, from, to) <= halfWidth + enemy.radius) damageEnemy(enemy, hit, from);
  }
}
