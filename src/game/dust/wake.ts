// The wake: the path that the ship has just flown, on which it closes loops.

import { defineState, dist2, game, type Point, ship } from '../../engine/index.ts';

/** Passing this near the wake closes a loop. */
export const CLOSING_REACH = 65;

/** The distance between two points of the wake. */
const SPACING = 16;
/** A ship that is this far from its last point has jumped, and starts a new wake. */
const JUMP = 200;

/** A place where the ship has been. */
export interface WakePoint extends Point {
  /** The `game.time` at which it was laid. It lasts `ship.wakeSeconds`. */
  time: number;
  /** The ship has been well clear of it since, so coming back to it closes a loop. */
  canClose: boolean;
}

const wake = defineState('wake', () => ({ points: [] as WakePoint[] }));

/** The wake, oldest point first. The last is within 16 units of the ship. */
export const wakePoints = (): readonly Readonly<WakePoint>[] => wake().points;

/** Ages the wake, and lays a point if the ship has moved far enough. Returns whether it did. */
export function layWake(): boolean {
  const { points } = wake();
  while (points[0] && game.time - points[0].time > ship.wakeSeconds) points.shift();
  const last = points.at(-1);
  const gap2 = last ? dist2(last, ship) : Infinity;
  if (gap2 < SPACING * SPACING) return false;
  if (gap2 > JUMP * JUMP) points.length = 0;
  points.push({ x: ship.x, y: ship.y, time: game.time, canClose: false });
  return true;
}

/** The index of the oldest point on which the ship closes a loop where it is; -1 if there is none. */
export function findClosure(): number {
  const { points } = wake();
  const clear = 1.5 * CLOSING_REACH;
  let closure = -1;
  for (let i = points.length - 1; i >= 0; i--) {
    const point = points[i]!;
    const away2 = dist2(point, ship);
    point.canClose ||= away2 > clear * clear;
    if (point.canClose && away2 <= CLOSING_REACH * CLOSING_REACH) closure = i;
  }
  return closure;
}

/** Uses up the wake, all but its newest point. */
export function spendWake(): void {
  wake().points.splice(0, wake().points.length - 1);
}

/** Cuts the wake at one of its points, which goes with all that are older. */
export function cutWake(index: number): void {
  wake().points.splice(0, index + 1);
}
