import { cog } from '../kit/figures.ts';
import { disc, move, type Shape, shape, turn } from '../kit/shape.ts';
import { paintSign } from '../kit/sign.ts';
import { sprite, type SpriteRecipe } from '../recipe.ts';

const SWORD = shape('9.6 0, 7 1.4, -3.4 1.4, -3.4 3.2, -4.8 3.2, -4.8 0.9, -8.4 0.9, -8.4 0');

/** The shapes of the sigils and of other signs, about 18 units across. */
export const SIGNS = {
  fury: [turn(SWORD, -90), shape('-3.6 1, -7.6 -5.6, -6.6 2.6'), shape('3.6 1, 7.6 -5.6, 6.6 2.6')],
  haste: [shape('3.4 -9, -5.4 1.4, -0.8 1.4, -3 9, 5.6 -2, 0.8 -2')],
  iron: [
    shape(
      '-8.6 -5, 7.6 -5, 7.6 -2, ~2.6 -1, 2.6 2.4, 5.6 4.4, 5.6 6.4, -4.6 6.4, -4.6 4.4, -1.6 2.4, ~-1.6 -1, -4 -1.4, ~-7 -2, -8.5 -4.6',
    ),
  ],
  greed: [
    shape(
      '-7 -4, -2.8 -4, -2.8 1, ~-2.8 3.8, 0 3.8, ~2.8 3.8, 2.8 1, 2.8 -4, 7 -4, 7 1, ~7 8, 0 8, ~-7 8, -7 1',
    ),
    shape('-7 -8, -2.8 -8, -2.8 -5.2, -7 -5.2'),
    shape('7 -8, 2.8 -8, 2.8 -5.2, 7 -5.2'),
  ],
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
