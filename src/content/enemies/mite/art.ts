import type { Cell } from '../../../view/art/kit/cell.ts';
import { INK, mix } from '../../../view/art/kit/color.ts';
import { Craft } from '../../../view/art/kit/craft.ts';
import { plating } from '../../../view/art/kit/materials.ts';
import { sprite } from '../../../view/art/recipe.ts';
import { mite } from './rules.ts';

/** The swarmer: a dark beetle with open mandibles and one small core. */
function paintMite(cell: Cell, color: number): ImageData {
  const craft = new Craft(cell, color);
  const { shell, panel, enamel } = plating(color);
  craft.plate('-2 5, -5.6 10, -13.4 10.4, -9 7, -8 3', { ...enamel, color: mix(color, INK, 0.68) });
  craft.plate('2 2.6, 1.4 7.6, ~10 9.2, 14.6 2.4, ~10 4.8, 6.6 2.4', {
    ...enamel,
    color: mix(color, INK, 0.32),
  });
  craft.plate('7.8 0, 5.4 5, -0.6 8.6, -7.6 6, -12.4 0', { ...shell, rim: 0.9 });
  craft.plate('-1.2 0, -0.6 6.4, -6.4 4.6, -10.2 0', { ...panel, bevel: 0.5 });
  craft.seam('-4.6 4.8, -5.6 0', 0.5);
  craft.core({ x: 2.2, y: 0 }, 2.1);
  return craft.finish();
}

export const sprites = {
  mite: sprite(32, 29, (cell) => paintMite(cell, mite.color)),
};
