import { cog } from '../kit/figures.ts';
import { disc, move, type Shape, shape } from '../kit/shape.ts';
import { paintSign } from '../kit/sign.ts';
import { sprite, type SpriteRecipe } from '../recipe.ts';

/** The shapes of the signs that places share, about 18 units across. */
export const SIGNS = {
  /** A bomb with a lit fuse. */
  raid: [
    disc({ x: -1.6, y: 2.2 }, 6.4),
    disc({ x: -3.8, y: 0.2 }, 1.5),
    shape('1.6 -4.6, 3 -6, 6 -3, 4.8 -1.6'),
    move(cog(4, 1.1, 3.2), { x: 6.6, y: -6.6 }),
  ],
  /** A purse, tied at the neck. */
  bounty: [
    shape('-2.4 -3.4, ~-11 4, -6 9, 6 9, ~11 4, 2.4 -3.4'),
    shape('-2.2 -5, -4.6 -9, 0.1 -7.8, 4.6 -9, 2.2 -5'),
  ],
  /** A corner of a sight, which points along +x. */
  bracket: [shape('5 0, -3 8, -5 6, 1 0')],
} satisfies Record<string, readonly Shape[]>;

/** The recipe of a sign. */
export const sign = (shapes: readonly Shape[], density?: number): SpriteRecipe =>
  sprite(24, 24, (cell) => paintSign(cell, shapes), density);
