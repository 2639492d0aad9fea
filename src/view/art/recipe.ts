import { SPRITE_TARGETS } from '../../engine/index.ts';
import type { Painter } from './kit/cell.ts';

/** How to bake one sprite. */
export interface SpriteRecipe {
  /** The least width and height of its region, in world units, margins included. */
  readonly size: readonly [number, number];
  /** Pixels per world unit. */
  readonly density: number;
  readonly paint: Painter;
  /** Paints a normal map of the whole cell, at any size, by which lights fall on the sprite. */
  readonly paintNormals?: Painter;
}

/** One row of a sprite table. */
export function sprite(
  width: number,
  height: number,
  paint: Painter,
  density = SPRITE_TARGETS.standard,
): SpriteRecipe {
  return { size: [width, height], density, paint };
}
