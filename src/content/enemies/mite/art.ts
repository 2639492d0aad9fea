import type { Cell } from '../../../view/art/kit/cell.ts';
import { INK, WHITE } from '../../../view/art/kit/color.ts';
import { Craft, SWARMER_OUTLINE } from '../../../view/art/kit/craft.ts';
import { plating } from '../../../view/art/kit/materials.ts';
import { sprite } from '../../../view/art/recipe.ts';
import { mixColor } from '../../../view/color.ts';
import { mite } from './rules.ts';

/** The swarmer: a beetle with bright wing cases, a dark head and open mandibles. */
function paintMite(cell: Cell, color: number): ImageData {
  const craft = new Craft(cell, color);
  const { shell, enamel } = plating(color);
  craft.plate('-2 5, -5.6 9.6, -13 10, -9 6.6, -8 3', {
    ...enamel,
    color: mixColor(color, INK, 0.5),
  });
  craft.plate('2 2.6, 1.4 7.6, ~10 9.2, 14.2 2.4, ~10 4.8, 6.6 2.4', {
    ...enamel,
    color: mixColor(color, WHITE, 0.3),
  });
  craft.plate('7.8 0, 5.4 5, -0.6 8, -7.6 5.6, -11 0', { ...shell, rim: 0 });
  craft.plate('-0.8 0.6, 1 6.6, ~-5 9, -12.6 2, -8 0.6', { ...enamel, color, camber: 1 });
  craft.core({ x: 3.6, y: 0 }, 1.7);
  return craft.finish(SWARMER_OUTLINE);
}

export const sprites = {
  mite: sprite(34.6, 26.6, (cell) => paintMite(cell, mite.color)),
};
