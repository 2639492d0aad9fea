import type { Recipes } from '../effects/recipe.ts';

/** The bursts of sites and missions, by their source. */
export const PLACE_LOOKS: Record<string, { effects: Recipes }> = {};
