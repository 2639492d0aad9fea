import type { Cell } from '../../../view/art/kit/cell.ts';
import { Craft } from '../../../view/art/kit/craft.ts';
import { band, bearings } from '../../../view/art/kit/figures.ts';
import { ARMOUR, STRUCTURE } from '../../../view/art/kit/materials.ts';
import { disc, PIVOT } from '../../../view/art/kit/shape.ts';
import { sprite } from '../../../view/art/recipe.ts';

/** The charged ricochet puck, 24 units across. */
function paintDisc(cell: Cell): ImageData {
  const craft = new Craft(cell, 0x7fb4ff, 'free');
  craft.plate(disc(PIVOT, 11), { ...STRUCTURE, rim: 1.2 });
  for (const bearing of bearings(4))
    craft.plate(band(8, 12, bearing - 28, bearing + 28), { ...ARMOUR, bevel: 0.5 });
  craft.strip('2.6 -5, -2.4 0.4, 2.4 -0.4, -2.6 5', 1.4);
  return craft.finish();
}

export const sprites = {
  disc: sprite(28, 28, paintDisc),
};
