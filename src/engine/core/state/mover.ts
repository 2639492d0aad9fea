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
