import { clamp } from './scalar.ts';

/** Quadratic over 0..1, starting slowly. */
export function easeIn(t: number): number {
  return t * t;
}

/** Quadratic over 0..1, ending slowly. */
export function easeOut(t: number): number {
  return t * (2 - t);
}

/** Quadratic over 0..1, starting and ending slowly. */
export function easeInOut(t: number): number {
  return t < 0.5 ? easeIn(2 * t) / 2 : (1 + easeOut(2 * t - 1)) / 2;
}

/** Cubic over 0..1, ending slowly. */
export function easeOutCubic(t: number): number {
  const rest = 1 - t;
  return 1 - rest * rest * rest;
}

/** The Hermite S-curve over 0..1, flat outside it. */
export function smoothstep(t: number): number {
  const held = clamp(t, 0, 1);
  return held * held * (3 - 2 * held);
}

/** The S-curve as `value` goes from `from` to `to`. Where those are equal it is a plain step. */
export function smoothstepRange(from: number, to: number, value: number): number {
  return from === to ? Number(value >= to) : smoothstep((value - from) / (to - from));
}
