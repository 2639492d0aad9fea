import type { PlayerBullet } from '../../engine/index.ts';
import type { Spot } from '../brush.ts';
import type { Easel } from '../easel.ts';
import type { Recipes } from '../effects/recipe.ts';

/** How one weapon looks. A painter may move the spot that it is given. */
export interface WeaponLook {
  /** Paints one of its projectiles. The spot has the weapon's colour and the projectile's radius. */
  fly?(easel: Easel, at: Spot, bullet: Readonly<PlayerBullet>): void;
  /** Paints its warm-up on the ship, as `readiness` runs from 0 to 1. */
  warm?(easel: Easel, at: Spot, readiness: number): void;
  /** Its projectiles are painted beneath the enemies. */
  isLow?: boolean;
  /** Its projectiles home in on one place, where they share a few's worth of light. */
  flocks?: boolean;
  /** In place of the general recipes, for the effects that name it as their source. */
  effects?: Recipes;
}

/** Raises a lobbed projectile's spot along its arc. Returns its height, 0..1. */
export function loft(at: Spot, { age, life }: Readonly<PlayerBullet>, peak: number): number {
  const flight = age + life;
  const t = age / flight;
  const height = 4 * t * (1 - t);
  at.y -= peak * height;
  at.vy -= (peak * 4 * (1 - 2 * t)) / flight;
  return height;
}

/** How much of a projectile's life has passed, 0..1. */
export function progressOf({ age, life }: Readonly<PlayerBullet>): number {
  return age / (age + life);
}

/** 0..1: it rises over a projectile's first `seconds`, and falls over its last. */
export function presence({ age, life }: Readonly<PlayerBullet>, seconds: number): number {
  return Math.min(1, age / seconds, life / seconds);
}
