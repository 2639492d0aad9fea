import type { Cell } from '../../../view/art/kit/cell.ts';
import { Craft } from '../../../view/art/kit/craft.ts';
import { halfBearings, spoke } from '../../../view/art/kit/figures.ts';
import { ARMOUR, HOLLOW, STEEL, STRUCTURE } from '../../../view/art/kit/materials.ts';
import { disc, PIVOT, shape, turn } from '../../../view/art/kit/shape.ts';
import { sprite } from '../../../view/art/recipe.ts';
import { pylons } from './rules.ts';

const COPPER = { ...STEEL, color: 0xd08a50 };

/** A coil on three feet, 56 units across. */
function paintPylon(cell: Cell): ImageData {
  const craft = new Craft(cell, pylons.color);
  for (const bearing of [0, 120]) {
    craft.plate(turn(shape('28 0, 25 5.6, 20 4, 10 6, 10 0'), bearing), STEEL);
    craft.strip(spoke(20, 24, bearing), 1.2);
  }
  craft.plate(disc(PIVOT, 18), { ...STRUCTURE, rim: 0.6 });
  craft.plate(disc(PIVOT, 15), COPPER);
  for (const bearing of halfBearings(24)) craft.seam(spoke(9, 15, bearing), 0.5);
  craft.plate(disc(PIVOT, 10), HOLLOW);
  craft.plate(disc(PIVOT, 6.6), { ...ARMOUR, camber: 1.2 });
  return craft.finish();
}

export const sprites = {
  pylon: sprite(61, 58, paintPylon),
};
