import { CFG } from '../../engine/core/config/index.ts';
import { enemyGrid } from '../../engine/core/grid.ts';
import { angle, dist, type Point } from '../../engine/core/math/index.ts';
import { type Enemy, ship } from '../../engine/core/state/index.ts';
import { takeHit } from '../../engine/player/shield.ts';
import { hasExclusiveState } from '../../engine/player/states.ts';
import { showEffect } from '../../engine/vfx/effects.ts';
import { requestHitFreeze } from '../../engine/vfx/hit-freeze.ts';
import { Juice } from '../../engine/vfx/juice.ts';

/** Seconds for which an enemy shows a hit. */
export const ENEMY_HIT_FLASH = 0.12;

/** 0xRRGGBB. */
export const SHIELD_COLOR = 0x5cc8ff;

/**
 * Hurts an enemy and knocks it away from a point; `knockBack` is the speed that a mass of 1 gains.
 * It stays in the world until deaths are settled, so this is safe while a grid query is being read.
 */
export function damageEnemy(enemy: Enemy, damage: number, from: Point, knockBack: number): void {
  enemy.hp -= damage * (hasExclusiveState(ship, 'starpower') ? CFG.starPower.damage : 1);
  enemy.hitFlashTimer = ENEMY_HIT_FLASH;
  const push = knockBack / (Math.sqrt(enemy.mass) * (dist(from, enemy) || 1));
  enemy.vx += (enemy.x - from.x) * push;
  enemy.vy += (enemy.y - from.y) * push;
}

/** Hurts every enemy that touches a circle, and knocks it outward. */
export function damageArea(centre: Point, radius: number, damage: number, knockBack: number): void {
  for (const enemy of enemyGrid.query(centre.x, centre.y, radius))
    damageEnemy(enemy, damage, centre, knockBack);
}

/** Hurts the ship, shield first, unless it is invulnerable. */
export function damageShip(damage: number, from: Point): void {
  switch (takeHit(ship, damage, angle(ship, from))) {
    case 'ignored':
      return;
    case 'shielded':
      Juice.fire('shield_hit');
      break;
    case 'shieldBroken':
      Juice.fire('shield_broken');
      showEffect('shieldBreak', ship, 44, SHIELD_COLOR);
      requestHitFreeze(0.06);
      break;
    case 'hull':
      Juice.fire('player_hull_hit');
      requestHitFreeze(0.04);
      break;
  }
  Juice.fire('player_hit');
}
