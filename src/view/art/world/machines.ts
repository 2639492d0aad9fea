// The machines that stand at sites.

import { SITES } from '../../../game/content/sites.ts';
import { GEM_COLOR } from '../../../game/loot/salvage.ts';
import type { Cell } from '../kit/cell.ts';
import { Craft } from '../kit/craft.ts';
import { arc, band, halfBearings, polygon, slab, spoke } from '../kit/figures.ts';
import { solarWing } from '../kit/fittings.ts';
import { ARMOUR, BRASS, HOLLOW, STEEL, STRUCTURE } from '../kit/materials.ts';
import { disc, PIVOT, shape, turn } from '../kit/shape.ts';

const COPPER = { ...STEEL, color: 0xd08a50 };

/** A repair station, 84 units across: four tanks round a cross. */
export function paintRepairStation(cell: Cell): ImageData {
  const craft = new Craft(cell, SITES.regen.color);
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

/** A coil on three feet, 56 units across. */
export function paintCoil(cell: Cell): ImageData {
  const craft = new Craft(cell, SITES.pylons.color);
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

/** A braced crate, 40 units across. */
export function paintCrate(cell: Cell): ImageData {
  const craft = new Craft(cell, SITES.depot.color);
  craft.plate(slab(-18, -18, 18, 18, 3), { ...STEEL, color: 0xb0702c, camber: 0.3, bevel: 1.4 });
  for (const x of [-9, -3, 3, 9]) craft.seam(`${x} 0, ${x} 14`, 0.5);
  for (const bearing of [45, 135]) {
    craft.plate(turn(slab(4, -2, 20, 2), bearing), STRUCTURE);
    craft.plate(turn(shape('25 0, 25 2.6, 19 8.6, 15.6 5, 18 0'), bearing), STEEL);
  }
  craft.plate(polygon(6, 8), STRUCTURE);
  craft.strip(arc(4.4, 0, 180), 1.3);
  craft.strip('-4 15.6, 4 15.6', 0.9);
  return craft.finish();
}

/** A piece of salvage: a brass nut, 20 units across. */
export function paintSalvage(cell: Cell): ImageData {
  const craft = new Craft(cell, GEM_COLOR);
  craft.plate(polygon(6, 10), { ...BRASS, bevel: 1.8, camber: 0.4, rim: 0.4 });
  craft.plate(disc(PIVOT, 5.6), { ...BRASS, color: 0xffe9a8 });
  craft.plate(disc(PIVOT, 3.6), HOLLOW);
  return craft.finish();
}
