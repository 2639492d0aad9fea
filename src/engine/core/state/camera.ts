import type { Point } from '../math/geometry.ts';
import { type Mover, makeMover } from './mover.ts';
import { H, W, zoom } from './viewport.ts';

/** The centre of the view, in world units. */
export interface CameraState extends Mover {
  /** How far the camera is ahead of the ship. */
  leadX: number;
  leadY: number;
  /** World units to CSS pixels from the view's top left, written into `out`. */
  toS(x: number, y: number, out: Point): Point;
  /** The inverse of `toS`. */
  toW(x: number, y: number, out: Point): Point;
}

function toS(this: Point, x: number, y: number, out: Point): Point {
  out.x = (x - this.x) * zoom + W / 2;
  out.y = (y - this.y) * zoom + H / 2;
  return out;
}

function toW(this: Point, x: number, y: number, out: Point): Point {
  out.x = (x - W / 2) / zoom + this.x;
  out.y = (y - H / 2) / zoom + this.y;
  return out;
}

/** A camera at the origin. */
export function makeCamera(): CameraState {
  return { ...makeMover(), leadX: 0, leadY: 0, toS, toW };
}
