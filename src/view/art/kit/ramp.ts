/** The value held to 0..1. */
export function saturate(value: number): number {
  return Math.min(1, Math.max(0, value));
}

/** Eases from 0 at `from` to 1 at `to`. Either may be the larger. */
export function smoothstep(from: number, to: number, value: number): number {
  const t = saturate((value - from) / (to - from));
  return t * t * (3 - 2 * t);
}
