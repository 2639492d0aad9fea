import type { Point } from '../math/geometry.ts';
import type { Mover } from './mover.ts';

/** XP or salvage waiting to be collected. */
export interface Orb extends Mover {
  value: number;
  /** Its speed toward the ship; above 0 once the magnet has caught it. */
  pull: number;
}

/** A fixed obstacle. */
export interface Rock extends Point {
  radius: number;
  /** Which of the game's outlines it has. */
  outline: number;
}

/** A rock or a piece of junk that tumbles, and that the hull can shove. */
export interface LooseBody extends Mover, Rock {
  angle: number;
  /** Radians a second. */
  spin: number;
}

/** A circle that charges while the ship stays inside it. */
export interface Ring extends Point {
  radius: number;
  /** From 0 to 1. */
  charge: number;
}

/** A prize that lies in the world until the ship touches it. */
export interface Pickup extends Point {
  kind: string;
}

/** A box that opens once the ship has sat on it for long enough. */
export interface Box extends Point {
  /** From 0 to 1. */
  charge: number;
}
