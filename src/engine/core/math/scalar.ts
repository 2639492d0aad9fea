/** The point a share `t` of the way from `from` to `to`; `t` may lie outside 0..1. */
export function lerp(from: number, to: number, t: number): number {
  return from + (to - from) * t;
}

/** `value`, held within `min`..`max`. */
export function clamp(value: number, min: number, max: number): number {
  return Math.min(max, Math.max(min, value));
}

/** As `lerp`, but it stops at both ends. */
export function lerpClamped(from: number, to: number, t: number): number {
  return lerp(from, to, clamp(t, 0, 1));
}

/** `value` moved toward `target` by at most `step`, never past it. */
export function approach(value: number, target: number, step: number): number {
  return value < target ? Math.min(target, value + step) : Math.max(target, value - step);
}

/** A timer after `dt` more seconds; it stops at zero. */
export function countDown(seconds: number, dt: number): number {
  return Math.max(0, seconds - dt);
}
