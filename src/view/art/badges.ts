import { shape } from './kit/shape.ts';
import { paintSign } from './kit/sign.ts';
import { sprite, type SpriteRecipe } from './recipe.ts';

function badge(...outlines: string[]): SpriteRecipe {
  return sprite(21, 21, (cell) => paintSign(cell, outlines.map(shape)));
}

/** The sign of each elite's affix, 18 units across. White, to be tinted. */
export const BADGE_SPRITES = {
  badgeSwift: badge('7.6 0, 2 6.4, -1.6 6.4, 3.4 0', '0.6 0, -4.4 6.4, -7.8 6.4, -3.4 0'),
  badgeWarded: badge(
    '0 -7.6, 6.4 -5.4, ~6.8 4, 0 7.8, ~-6.8 4, -6.4 -5.4',
    '0 -4.8, 4 -3.4, ~4 2.4, 0 5',
  ),
  badgeVolatile: badge(
    '0.6 -7.8, 2 -3, 6.6 -5.4, 4 -0.8, 7.8 1.6, 3.2 2.6, 4 7.2, 0 4, -3.6 7.4, -3.4 2.6, -7.8 1.8, -4 -1, -6 -5.6, -1.8 -3.2',
  ),
  badgeRegenerating: badge(
    '7.2 0, 7.2 2.4, 2.4 2.4, 2.4 7.2, -2.4 7.2, -2.4 2.4, -7.2 2.4, -7.2 0',
  ),
  badgeCommander: badge(
    '-7.6 -5, -3.4 -1.4, 0 -7, 3.4 -1.4, 7.6 -5, 6 2.8, -6 2.8',
    '-6 4.2, 6 4.2, 6 6.4, -6 6.4',
  ),
  badgeBarbed: badge(
    '5.4 -7.6, 5.4 2, ~5.4 7.8, -0.4 7.8, ~-6.4 7.8, -6.4 1, -5.6 -4.6, -0.8 1.4, -3.4 1, ~-3.4 4.8, -0.4 4.8, ~2.4 4.8, 2.4 2, 2.4 -3, -0.4 -3.6, 2.4 -7.6',
  ),
};
