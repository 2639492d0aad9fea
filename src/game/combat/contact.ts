import { enemyGrid } from '../../engine/core/grid.ts';
import { dist, magnitude } from '../../engine/core/math/index.ts';
import {
  type Enemy,
  game,
  ship,
  type ShipBody,
  type ShipHandling,
  type ShipRam,
} from '../../engine/core/state/index.ts';
import { Physics } from '../../engine/physics/index.ts';
import { showEffect } from '../../engine/vfx/effects.ts';
import { requestHitFreeze } from '../../engine/vfx/hit-freeze.ts';
import { Juice } from '../../engine/vfx/juice.ts';
import { ENEMIES } from '../content/enemies.ts';
import { rowOf } from '../content/table.ts';
import { damageEnemy, damageShip } from './damage.ts';

/** The three strengths of ram, in the order of `ship.ramThresholds`. */
const RAMS = [
  { event: 'ram_hit_light', damage: 24, knockBack: 420 },
  { event: 'ram_hit_medium', damage: 48, knockBack: 560 },
  { event: 'ram_hit_heavy', damage: 100, knockBack: 720 },
] as const;

/** A ram sweeps this much wider than the circle in which the ship can be hurt. */
const RAM_REACH = 16;
/** Seconds before the same enemy can be rammed again, or can hurt the ship that rammed it. */
const RAM_COOLDOWN = 0.4;
/** Ramming anything this heavy stops time for a moment. */
const FREEZE_MASS = 8;
/** A smaller change of velocity against a rock is a graze, and makes no noise. */
const SCRAPE_IMPACT = 90;

/** 0 below ramming speed; 1, 2 or 3 for a light, a medium or a heavy ram. */
export function ramStrength(body: ShipBody & ShipHandling & ShipRam): number {
  const pace = magnitude(body.vx, body.vy) / body.maxSpeed;
  return body.ramThresholds.findLastIndex((threshold) => pace >= threshold) + 1;
}

function ramEnemies(ram: (typeof RAMS)[number]): void {
  let mass = 0;
  for (const enemy of enemyGrid.query(ship.x, ship.y, ship.radius + RAM_REACH)) {
    if (enemy.ramTimer > 0 || enemy.hp <= 0) continue;
    enemy.ramTimer = RAM_COOLDOWN;
    damageEnemy(enemy, ram.damage * ship.meleeMult, ship, ram.knockBack);
    if (enemy.mass >= FREEZE_MASS) requestHitFreeze(0.05);
    mass += enemy.mass;
    game.rams++;
  }
  if (mass === 0) return;
  Juice.fire(ram.event);
  showEffect('ram', ship, ship.radius + RAM_REACH, 0xffe2b0);
  const kept = 1 / (1 + mass * ship.ramSpeedBleed);
  ship.vx *= kept;
  ship.vy *= kept;
}

function touch(enemy: Enemy): void {
  if (enemy.hp <= 0) return;
  if (enemy.ramTimer === 0) damageShip(rowOf(ENEMIES, enemy.kind).damage, enemy);
  // The hull is solid to enemies, or they would pile up on top of it.
  const distance = dist(ship, enemy) || 1;
  const push = Math.max(0, ship.radius + enemy.radius - distance) / distance;
  enemy.x += (enemy.x - ship.x) * push;
  enemy.y += (enemy.y - ship.y) * push;
}

/** Settles what the hull has run into: at speed it hurts enemies, otherwise they hurt it. */
export function resolveContacts(): void {
  const ram = RAMS[ramStrength(ship) - 1];
  if (ram) ramEnemies(ram);
  for (const enemy of enemyGrid.query(ship.x, ship.y, ship.radius)) touch(enemy);
  if (Physics.impact < SCRAPE_IMPACT) return;
  Juice.fire('object_hit');
  showEffect('scrape', ship, ship.radius, 0xffd9a8);
}
