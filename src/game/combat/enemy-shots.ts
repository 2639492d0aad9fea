import { SIM_DT } from '../../engine/core/config/index.ts';
import { circleOverlap } from '../../engine/core/math/index.ts';
import { swapRemove } from '../../engine/core/pools.ts';
import { drift, type Enemy, ship, world } from '../../engine/core/state/index.ts';
import { showEffect } from '../../engine/vfx/effects.ts';
import { isInRock } from '../world/terrain.ts';
import { damageShip } from './damage.ts';

/** The one colour of danger: enemy shots and forecasts have it, and nothing else may. */
export const THREAT_COLOR = 0xff2850;

const SHOT = { radius: 7, life: 4 };

/** Fires a shot from an enemy's muzzle, along its facing. */
export function fireEnemyShot(enemy: Enemy, speed: number, damage: number): void {
  const x = enemy.x + enemy.faceX * enemy.radius;
  const y = enemy.y + enemy.faceY * enemy.radius;
  const vx = enemy.faceX * speed;
  const vy = enemy.faceY * speed;
  world.enemyBullets.push({ x, y, prevX: x, prevY: y, vx, vy, damage, ...SHOT });
}

/** Moves the enemies' shots, which end on the ship, on a rock or with age. */
export function moveEnemyShots(): void {
  for (let i = world.enemyBullets.length - 1; i >= 0; i--) {
    const shot = world.enemyBullets[i]!;
    drift(shot, SIM_DT);
    shot.life -= SIM_DT;
    const hitShip = circleOverlap(shot, shot.radius, ship, ship.radius);
    if (hitShip) damageShip(shot.damage, shot);
    if (!hitShip && shot.life > 0 && !isInRock(shot)) continue;
    showEffect('impact', shot, shot.radius, THREAT_COLOR);
    swapRemove(world.enemyBullets, i);
  }
}
