import { SPRITE_TARGETS } from '../../../engine/index.ts';
import { GOAL_COLOR } from '../../../game/missions/kit.ts';
import type { Cell } from '../../../view/art/kit/cell.ts';
import { Craft } from '../../../view/art/kit/craft.ts';
import { band, polygon, slab, spoke } from '../../../view/art/kit/figures.ts';
import { ARMOUR, crystal, HOLLOW, STEEL, STRUCTURE } from '../../../view/art/kit/materials.ts';
import { disc, PIVOT, shape, turn } from '../../../view/art/kit/shape.ts';
import { sprite } from '../../../view/art/recipe.ts';

const LENS = crystal(0x2cb890);

/** A lighthouse from above, 88 units across. */
function paintBeacon(cell: Cell): ImageData {
  const craft = new Craft(cell, GOAL_COLOR);
  craft.plate(band(27, 30, 0, 180), STRUCTURE);
  for (const bearing of [0, 120]) {
    craft.plate(turn(shape('44 0, 40 5, 31 9.6, 24 6, 14 9, 14 0'), bearing), ARMOUR);
    craft.plate(turn(shape('39 0, 31 4.6, 22 2, 22 0'), bearing), STRUCTURE);
    craft.strip(spoke(26, 35, bearing), 1.5);
  }
  for (const bearing of [60, 180]) craft.plate(turn(slab(25, -5, 33, 5, 2), bearing), STEEL);
  craft.plate(polygon(12, 20), STEEL);
  craft.plate(disc(PIVOT, 16), { ...HOLLOW, rim: 0.6 });
  craft.plate(polygon(6, 12), LENS);
  return craft.finish();
}

export const sprites = {
  beacon: sprite(94, 84, paintBeacon, SPRITE_TARGETS.soft),
};
