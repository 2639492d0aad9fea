import { clamp } from './scalar.ts';

/** Quadratic over 0..1, starting slowly. */
export function easeIn(t: number): number {
  return t * t;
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
