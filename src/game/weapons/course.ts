// What weapons read of the way that the ship is flying.

import { angle, angleDiff, CFG, clamp, magnitude, type Point, ship } from '../../engine/index.ts';
import { ramStrength } from '../combat/contact.ts';
import { liveWaves } from '../combat/waves.ts';
import { dustAt } from '../dust/field.ts';
import { wakePoints } from '../dust/wake.ts';

/** The speed at which a weapon that grows with speed does what its card says. */
const CRUISE = 260;

/** A turn is measured between two stretches of this many points of the wake, and is full at `full` radians. */
const TURN = { points: 6, full: 0.4 };

/** How fast the ship is flying, in units a second. */
export function shipSpeed(): number {
  return magnitude(ship.vx, ship.vy);
}

/** The ship's speed as a multiple of `CRUISE`, held between two bounds. */
export function pace(least: number, most: number): number {
  return clamp(shipSpeed() / CRUISE, least, most);
}

/** Whether the ship is fast enough to ram. */
export function isRamming(): boolean {
  return ramStrength(ship) > 0;
}

/** How hard the ship is turning, from -1 to 1. Positive is toward greater angles. */
export function turning(): number {
  const wake = wakePoints();
  const first = wake.at(-1 - 2 * TURN.points);
  if (!first) return 0;
  const middle = wake.at(-1 - TURN.points)!;
  return clamp(angleDiff(angle(first, middle), angle(middle, wake.at(-1)!)) / TURN.full, -1, 1);
}

/** The ship's heat, 0..1. */
export function heatShare(): number {
  return ship.heat / CFG.heat.max;
}

/** Whether a point lies in a filament of dust that has not been burnt. */
export function isInDust({ x, y }: Point): boolean {
  return dustAt(x, y) >= 0.5;
}

/** Whether a loop's fire is spreading. */
export function isLoopBurning(): boolean {
  return liveWaves().some(({ hit }) => hit.source === 'loop');
}
