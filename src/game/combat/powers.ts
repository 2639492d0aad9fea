// What artifacts, prizes and pickups can do.

import {
  enemyLevelMult,
  game,
  type Point,
  pointInCircle,
  ship,
  showEffect,
  world,
} from '../../engine/index.ts';
import { keepWhere } from '../lists.ts';
import { damageArea, stun } from './harm-enemy.ts';
import { startWave, WAVE_COLOR } from './waves.ts';

/** Damage that keeps pace with the enemies' health, since an artifact has no levels. */
export function scaled(damage: number): number {
  return damage * enemyLevelMult(game.enemyDifficultyLevel) * ship.damageMult;
}

/** An explosion in an artifact's or a pickup's name. */
export function blast(
  source: string,
  at: Point,
  radius: number,
  damage: number,
  color: number,
): void {
  damageArea(at, radius * ship.areaMult, { source, damage: scaled(damage), knockBack: 450 });
  showEffect('explosion', at, radius * ship.areaMult, color, source);
}

/** An explosion too great for one step, which spreads as a wave and cracks armour. */
export function blastWave(source: string, { x, y }: Point, radius: number, damage: number): void {
  const hit = { source, damage: scaled(damage), knockBack: 450, cracks: true };
  startWave({ x, y, reach: radius * ship.areaMult, hit });
  showEffect('explosion', { x, y }, 160, WAVE_COLOR, source);
}

/** Stuns the enemies round the ship, and wipes out their shots there. */
export function disrupt(source: string, radius: number, seconds: number): void {
  for (const enemy of damageArea(ship, radius, { source, damage: scaled(2), knockBack: 200 }))
    stun(enemy, seconds);
  keepWhere(world.enemyBullets, (shot) => !pointInCircle(shot, ship, radius));
  showEffect('shockWave', ship, radius, 0x9fe8ff, source);
}

/** Sets every orb within a radius flying to the ship. */
export function attractXp(radius: number): void {
  for (const orb of world.xpOrbs) if (pointInCircle(orb, ship, radius)) orb.pull ||= 1;
}
