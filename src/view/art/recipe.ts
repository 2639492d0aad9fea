import type { Painter } from './kit/cell.ts';

/** Pixels baked per world unit. */
export const DENSITY = { hull: 4, standard: 3, boss: 1.8, rock: 2, soft: 2, cloud: 1.5 };

/** How to bake one sprite. */
export interface SpriteRecipe {
  /** The least width and height of its region, in world units, margins included. */
  readonly size: readonly [number, number];
  /** Pixels per world unit. */
  readonly density: number;
  readonly paint: Painter;
}

/** One row of a sprite table. */
export function sprite(
  width: number,
  height: number,
  paint: Painter,
  density = DENSITY.standard,
): SpriteRecipe {
  return { size: [width, height], density, paint };
}
