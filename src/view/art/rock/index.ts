import type { BiomeId } from '../../../content/index.ts';
import { SPRITE_TARGETS } from '../../../engine/index.ts';
import { idsOf } from '../../../game/catalog/table.ts';
import { ROCK_OUTLINES } from '../../../game/world/rocks.ts';
import { sprite, type SpriteRecipe } from '../recipe.ts';
import { paintRock, paintRockNormals } from './paint.ts';
import { SURFACES } from './surfaces.ts';

type RockId = `${BiomeId}Rock${0 | 1 | 2 | 3}`;

const SIDE = 216;

/** Each biome's sprite for each entry of `ROCK_OUTLINES`. */
export const ROCKS = Object.fromEntries(
  idsOf(SURFACES).map((biome) => [biome, ROCK_OUTLINES.map((_, index) => `${biome}Rock${index}`)]),
) as Record<BiomeId, RockId[]>;

/** The rocks of every biome. */
export const ROCK_SPRITES = Object.fromEntries(
  idsOf(SURFACES).flatMap((biome) =>
    ROCKS[biome].map((id, outline) => {
      const surface = SURFACES[biome];
      const density = SPRITE_TARGETS.rock * surface.sharpness;
      const recipe: SpriteRecipe = {
        ...sprite(SIDE, SIDE, (cell) => paintRock(cell, outline, surface), density),
        paintNormals: (cell) => paintRockNormals(cell, outline, surface),
      };
      return [id, recipe];
    }),
  ),
) as Record<RockId, SpriteRecipe>;
