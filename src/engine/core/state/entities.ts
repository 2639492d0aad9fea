import type { Point } from '../math/geometry.ts';

/** Something that moves. Drawing interpolates from where it stood a step ago. */
export interface Mover extends Point {
  prevX: number;
  prevY: number;
  vx: number;
  vy: number;
}

/** A mover at rest. */
export function makeMover(x = 0, y = 0): Mover {
  return { x, y, prevX: x, prevY: y, vx: 0, vy: 0 };
}

/** Puts a mover somewhere without it being drawn on its way there. */
export function placeAt(mover: Mover, x: number, y: number): void {
  mover.x = mover.prevX = x;
  mover.y = mover.prevY = y;
}

/** Moves a mover along its velocity for one step of `dt` seconds. */
export function drift(mover: Mover, dt: number): void {
  mover.prevX = mover.x;
  mover.prevY = mover.y;
  mover.x += mover.vx * dt;
  mover.y += mover.vy * dt;
}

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
