import type { Cell } from '../../../view/art/kit/cell.ts';
import { Craft } from '../../../view/art/kit/craft.ts';
import { band, polygon, slab, spoke } from '../../../view/art/kit/figures.ts';
import { solarWing } from '../../../view/art/kit/fittings.ts';
import { ARMOUR, STRUCTURE } from '../../../view/art/kit/materials.ts';
import { disc, PIVOT, turn } from '../../../view/art/kit/shape.ts';
import { sprite } from '../../../view/art/recipe.ts';
import { regen } from './rules.ts';

/** A repair station, 84 units across: four tanks round a cross. */
function paintRepairStation(cell: Cell): ImageData {
  const craft = new Craft(cell, regen.color);
  for (const bearing of [45, 135]) solarWing(craft, bearing, 22, 42, 11);
  craft.plate(band(24, 27, 0, 180), STRUCTURE);
  for (const bearing of [0, 90, 180]) {
    craft.plate(turn(slab(14, -6, 37, 6, 4), bearing), { ...ARMOUR, camber: 1 });
    craft.plate(turn(slab(23, -3, 33, 3, 1.5), bearing), STRUCTURE);
    craft.strip(spoke(25, 31, bearing), 2);
  }
  craft.plate(polygon(8, 21, 22.5), ARMOUR);
  craft.plate(disc(PIVOT, 15.5), { ...STRUCTURE, color: 0x0c4028, rim: 0.7 });
  craft.strip('-8 0, 8 0', 5);
  craft.strip('0 0.1, 0 8', 5);
  return craft.finish();
}

export const sprites = {
  repairStation: sprite(80, 80, paintRepairStation),
};
