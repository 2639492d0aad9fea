import { SPRITE_TARGETS } from '../../../engine/index.ts';
import type { Cell } from '../../../view/art/kit/cell.ts';
import { Craft } from '../../../view/art/kit/craft.ts';
import { bearings, cog } from '../../../view/art/kit/figures.ts';
import { CUTTING_EDGE, STRUCTURE } from '../../../view/art/kit/materials.ts';
import { disc, PIVOT, type Shape, shape, turn } from '../../../view/art/kit/shape.ts';
import { sprite } from '../../../view/art/recipe.ts';

/** The great twin-bladed boomerang, 84 units across. It cuts clockwise. */
function paintScythe(cell: Cell): ImageData {
  const craft = new Craft(cell, 0x6dffd8, 'free');
  for (const bearing of bearings(2)) {
    const part = (source: string): Shape => turn(shape(source), bearing);
    craft.plate(part('12 -10, ~38 -20, 41 4, ~40 22, 21 35, ~34 18, 29 5, ~25 -3, 12 1'), {
      ...CUTTING_EDGE,
      bevel: 2.4,
    });
    craft.plate(
      part('0 -6, 13 -13, 20 -19, 21 -14, 31 -15, 30 -10, 36 -4, 36 5, ~29 -8, 14 -2, 0 5'),
      { ...STRUCTURE, color: 0x39456a, gloss: 0.8 },
    );
    craft.strip(part('36.6 7, ~36.4 18, 28 28'), 1);
    craft.strip(part('12 -6, 22 -9.4, 28 -8'), 1);
  }
  craft.plate(cog(4, 8, 12), CUTTING_EDGE);
  craft.plate(disc(PIVOT, 6), STRUCTURE);
  craft.core(PIVOT, 3.8);
  return craft.finish();
}

export const sprites = {
  scythe: sprite(88, 74, paintScythe, SPRITE_TARGETS.soft),
};
