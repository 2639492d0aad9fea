// What weapons read of the way that the ship is flying.

import { angle, angleDiff, clamp, type Point } from '../../engine/index.ts';
import { liveWaves } from '../combat/waves.ts';
import { dustAt } from '../dust/field.ts';
import { wakePoints } from '../dust/wake.ts';
import { shipSpeed } from '../ship/readings.ts';

/** The speed at which a weapon that grows with speed does what its card says. */
const CRUISE = 260;

/** A turn is measured between two stretches of this many points of the wake, and is full at `full` radians. */
const TURN = { points: 6, full: 0.4 };

/** The ship's speed as a multiple of `CRUISE`, held between two bounds. */
export function pace(least: number, most: number): number {
  return clamp(shipSpeed() / CRUISE, least, most);
}

/** How hard the ship is turning, from -1 to 1. Positive is toward greater angles. */
export function turning(): number {
  const wake = wakePoints();
  const first = wake.at(-1 - 2 * TURN.points);
  if (!first) return 0;
  const middle = wake.at(-1 - TURN.points)!;
  return clamp(angleDiff(angle(first, middle), angle(middle, wake.at(-1)!)) / TURN.full, -1, 1);
}

/** Whether a point lies in a filament of dust that has not been burnt. */
export function isInDust({ x, y }: Point): boolean {
  return dustAt(x, y) >= 0.5;
}

/** Whether a loop's fire is spreading. */
export function isLoopBurning(): boolean {
  return liveWaves().some(({ hit }) => hit.source === 'loop');
}
