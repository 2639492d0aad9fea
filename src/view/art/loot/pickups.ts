// The icon of each pickup, about 28 units across, with its top toward +x.

import { PICKUPS } from '../../../content/index.ts';
import type { Cell } from '../kit/cell.ts';
import { Craft } from '../kit/craft.ts';
import { arc, band } from '../kit/figures.ts';
import { ARMOUR, STEEL, STRUCTURE } from '../kit/materials.ts';
import { disc, move, PIVOT } from '../kit/shape.ts';

/** A white case with a green cross. */
export function paintRepairPickup(cell: Cell): ImageData {
  const { color } = PICKUPS.repair;
  const craft = new Craft(cell, color);
  craft.plate('15 0, 15 5, 11 5, 11 0', STRUCTURE);
  craft.plate('12 0, 12 10, 9 13, -10 13, -13 10, -13 0', { ...ARMOUR, bevel: 1.5 });
  craft.plate('8.5 0, 8.5 3.4, 3 3.4, 3 9, -4 9, -4 3.4, -9.5 3.4, -9.5 0', {
    ...STEEL,
    color: 0x12a050,
  });
  craft.strip('-6.5 0, 5.5 0', 1.8);
  craft.strip('-0.5 0, -0.5 6', 1.8);
  return craft.finish();
}

/** A blue horseshoe. */
export function paintMagnetPickup(cell: Cell): ImageData {
  const craft = new Craft(cell, PICKUPS.magnet.color);
  const iron = { ...STEEL, color: 0x2a78f0, bevel: 1.2 };
  craft.plate([...band(5, 13, 90, 180), { x: 7, y: 5 }, { x: 7, y: 13 }], iron);
  craft.plate('6.5 4.6, 14 4.6, 14 13.4, 6.5 13.4', ARMOUR);
  craft.strip([{ x: 4, y: 9 }, ...arc(9, 90, 180)], 1.1);
  return craft.finish();
}

/** A round orange bomb with a lit fuse. */
export function paintBombPickup(cell: Cell): ImageData {
  const craft = new Craft(cell, PICKUPS.bomb.color);
  const middle = { x: -3, y: 0 };
  craft.plate('15 0, 15 1.2, 8 1.2, 8 0', STEEL);
  craft.plate('11 0, 11 4, 5 4.6, 5 0', ARMOUR);
  craft.plate(move(disc(PIVOT, 11.5), middle), {
    ...STEEL,
    color: 0xe08428,
    bevel: 3,
    camber: 0.8,
  });
  craft.plate(disc(middle, 6), STRUCTURE);
  craft.core(middle, 3.6);
  craft.core({ x: 14, y: 0 }, 1.6);
  return craft.finish();
}
