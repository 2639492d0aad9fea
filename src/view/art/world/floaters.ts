// The scenery that `FLOATERS` names.

import type { Cell } from '../kit/cell.ts';
import { WHITE } from '../kit/color.ts';
import { Craft } from '../kit/craft.ts';
import { limb, slab } from '../kit/figures.ts';
import { solarWing } from '../kit/fittings.ts';
import { ARMOUR, crystal, DECK, GIRDER, SKIN } from '../kit/materials.ts';
import { disc, shape } from '../kit/shape.ts';

/** A dead satellite, 76 units across. */
export function paintSatellite(cell: Cell): ImageData {
  const craft = new Craft(cell, WHITE);
  craft.plate(slab(-1, 0, 1, 14), GIRDER);
  solarWing(craft, 90, 12, 36, 13);
  craft.plate(slab(-11, -6, 7, 6, 2), SKIN);
  craft.plate('7 0, ~8 7, 15 10, 13 0', ARMOUR);
  craft.plate(slab(-22, -0.6, -11, 0.6), GIRDER);
  craft.seam('-4 0, -4 6');
  return craft.finish();
}

/** A lump of crystal, 64 units long. */
export function paintShard(cell: Cell): ImageData {
  const craft = new Craft(cell, WHITE, 'free');
  for (const facet of [
    '-22 8, -14 -9, 2 -17, 0 6',
    '4 4, 12 -12, 30 -15, 24 2',
    '-33 15, -20 0.5, 6 -5, 27 5, 14 17, -8 19',
  ])
    craft.plate(facet, crystal(0x6a7cb0));
  return craft.finish();
}

/** An old channel marker, 60 units long. */
export function paintBuoy(cell: Cell): ImageData {
  const craft = new Craft(cell, WHITE);
  craft.plate(slab(-29, -0.9, 24, 0.9), GIRDER);
  craft.plate(limb(shape('-4 7, 22 1'), 1.2, 1), GIRDER);
  for (const x of [8, 15]) craft.plate(slab(x, -8 + x / 4, x + 1.2, 8 - x / 4), GIRDER);
  craft.plate('-16 0, -16 2, -26 9, -25 0', DECK);
  craft.plate(slab(-16, -10, 0, 10, 5), { ...SKIN, camber: 1 });
  craft.seam('-8 0, -8 10');
  craft.plate(disc({ x: 25, y: 0 }, 3), DECK);
  craft.core({ x: 25, y: 0 }, 2);
  return craft.finish();
}
