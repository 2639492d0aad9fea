import { GOAL_COLOR } from '../../../game/missions/kit.ts';
import type { Cell } from '../../../view/art/kit/cell.ts';
import { Craft } from '../../../view/art/kit/craft.ts';
import { polygon, slab } from '../../../view/art/kit/figures.ts';
import { ARMOUR, BRASS, STRUCTURE } from '../../../view/art/kit/materials.ts';
import { PIVOT } from '../../../view/art/kit/shape.ts';
import { sprite } from '../../../view/art/recipe.ts';

/** A sealed pod, 58 units long. */
function paintCache(cell: Cell): ImageData {
  const craft = new Craft(cell, GOAL_COLOR);
  craft.plate(slab(-29, -9, 29, 9, 4), STRUCTURE);
  craft.plate(slab(-24, -17, 24, 17, 8), { ...ARMOUR, bevel: 1.6 });
  for (const x of [-15, 15]) {
    craft.plate(slab(x - 2.8, -19, x + 2.8, 19, 1.2), BRASS);
    craft.strip(`${x} 6, ${x} 13`, 1);
  }
  craft.plate(polygon(6, 10), STRUCTURE);
  craft.core(PIVOT, 4.6);
  return craft.finish();
}

export const sprites = {
  cache: sprite(64, 42, paintCache),
};
