import type { Cell } from '../../../view/art/kit/cell.ts';
import { GOLD } from '../../../view/art/kit/color.ts';
import { Craft } from '../../../view/art/kit/craft.ts';
import { ARMOUR, BRASS, STEEL, STRUCTURE } from '../../../view/art/kit/materials.ts';
import { disc, PIVOT, polar, shape, turn } from '../../../view/art/kit/shape.ts';
import { sprite } from '../../../view/art/recipe.ts';

/** A strapped bundle of bomblets, 30 units long. */
function paintCluster(cell: Cell): ImageData {
  const craft = new Craft(cell, GOLD);
  craft.plate('-4 0, -11 8, -15 8, -13 0', { ...STEEL, bevel: 0.4 });
  craft.plate(disc(PIVOT, 9), STRUCTURE);
  for (const bearing of [0, 60, 120, 180]) {
    const at = polar(9.4, bearing);
    craft.plate(turn(shape('15.2 0, 15.2 1.3, 12 1.3, 12 0'), bearing), {
      ...BRASS,
      bevel: 0.3,
    });
    craft.plate(disc(at, 4.4), { ...ARMOUR, bevel: 0.3, camber: 1.4, gloss: 1 });
    craft.core(polar(10.4, bearing), 1.3);
  }
  craft.plate(disc(PIVOT, 5), { ...BRASS, bevel: 0.5 });
  craft.core(PIVOT, 2.2);
  return craft.finish();
}

export const sprites = {
  cluster: sprite(34, 34, paintCluster),
};
