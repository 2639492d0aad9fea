import { DIFFICULTY, XP_CURVE } from '../config/index.ts';
import { smoothstepRange } from './easing.ts';
import { lerpClamped } from './scalar.ts';
import { pow } from './transcendental.ts';

/** The XP that takes a ship from `level` to the next. */
export function xpForLevel(level: number): number {
  return Math.round(XP_CURVE.first * pow(XP_CURVE.growth, level - 1));
}

/** The level of enemies that appear `seconds` into a run, from 1. */
export function getEnemyLevel(seconds: number): number {
  return 1 + Math.floor(Math.max(0, seconds) / DIFFICULTY.secondsPerLevel);
}

/** The factor on the health of an enemy of this level; 1 at level 1. */
export function enemyLevelMult(level: number): number {
  return 1 + DIFFICULTY.perLevel * Math.max(0, level - 1);
}

/** The factor on difficulty at a distance from the start; it rises from 1 to a cap. */
export function distanceDifficultyMult(distance: number): number {
  return lerpClamped(1, DIFFICULTY.distance.max, distance / DIFFICULTY.distance.reach);
}

/** The factor on the spawn rate `seconds` into a run; it rises from 1, ever faster. */
export function spawnRateMult(seconds: number): number {
  const minutes = Math.max(0, seconds) / 60;
  return 1 + (DIFFICULTY.spawnRate.linear + DIFFICULTY.spawnRate.square * minutes) * minutes;
}

/** The factor on the spawn rate for a crowd of `count`: 1 while there is room, 0 at `limit`. */
export function spawnDecay(count: number, limit: number): number {
  return 1 - smoothstepRange(DIFFICULTY.spawnDecayFrom * limit, limit, count);
}
