import type { Recipe } from '../effects/recipe.ts';
import type { Stage } from '../stage.ts';

/** How a hull's own rule looks. Its body is the sprite of its id. */
export interface HullLook {
  /** Paints what the rule is about to do, or is doing, beneath the hull. */
  draw?(stage: Stage): void;
  /** In place of the general recipe, for the moment at which it acts. */
  effects?: { hullRule: Recipe };
}
