import type { PixiEmitterOptions } from '../../src/stage/index.ts';
import { TILE } from './measure.ts';

/** A config in either format, and the images for one that names none. */
export interface Case {
  name: string;
  config: object;
  images?: PixiEmitterOptions['images'];
}

/** The square of the world that a play is seen in. */
export interface View {
  x: number;
  y: number;
  side: number;
}

/** One of the libraries that are compared. */
export interface Side {
  /** Takes images and sprite sheets: their URLs, by name. */
  load(urls: Record<string, string>): Promise<unknown>;
  /** Starts afresh, with `across` × `across` plays that fill the canvas. */
  start(subject: Case, view: View, across: number): void;
  /** Goes on by some seconds and draws onto `paper`. Resolves to the number of particles. */
  draw(seconds: number, paper: CanvasRenderingContext2D): Promise<number>;
}

/**
 * Where each play stands, from the middle of the canvas, in world units. Each is moved by a different
 * part of a pixel, so that aliasing averages out.
 */
export function placesOf({ x, y, side }: View, across: number): { x: number; y: number }[] {
  const along = (place: number, other: number): number =>
    side * (place - (across - 1) / 2 + (other / across - 0.5) / TILE);
  return Array.from({ length: across ** 2 }, (_, i) => ({
    x: along(i % across, Math.floor(i / across)) - x,
    y: along(Math.floor(i / across), i % across) - y,
  }));
}
