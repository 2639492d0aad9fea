import { XP_CURVE } from '../config/index.ts';
import { pow } from './transcendental.ts';

/** The XP that takes a ship from `level` to the next. */
export function xpForLevel(level: number): number {
  return Math.round(XP_CURVE.first * pow(XP_CURVE.growth, level - 1));
}
