import { GEM_COLOR } from '../../../game/loot/salvage.ts';
import type { Cell } from '../kit/cell.ts';
import { Craft } from '../kit/craft.ts';
import { polygon } from '../kit/figures.ts';
import { BRASS, HOLLOW } from '../kit/materials.ts';
import { disc, PIVOT } from '../kit/shape.ts';

/** A piece of salvage: a brass nut, 20 units across. */
export function paintSalvage(cell: Cell): ImageData {
  const craft = new Craft(cell, GEM_COLOR);
  craft.plate(polygon(6, 10), { ...BRASS, bevel: 1.8, camber: 0.4, rim: 0.4 });
  craft.plate(disc(PIVOT, 5.6), { ...BRASS, color: 0xffe9a8 });
  craft.plate(disc(PIVOT, 3.6), HOLLOW);
  return craft.finish();
}
