import type { Easel } from '../easel.ts';
import type { Recipe } from '../effects/recipe.ts';

/** How a hull's own rule looks. Its body is the sprite of its id. */
export interface HullLook {
  /** Paints what the rule is about to do, or is doing, beneath the hull. */
  draw?(easel: Easel): void;
  /** In place of the general recipe, for the moment at which it acts. */
  effects?: { hullRule: Recipe };
}
