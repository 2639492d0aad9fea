import { SPRITE_TARGETS } from '../../../engine/index.ts';
import { GOAL_COLOR } from '../../../game/missions/kit.ts';
import { type Cell, magnify } from '../../../view/art/kit/cell.ts';
import { Craft } from '../../../view/art/kit/craft.ts';
import { band, polygon, slab, spoke } from '../../../view/art/kit/figures.ts';
import { ARMOUR, BRASS, HOLLOW, STEEL, STRUCTURE } from '../../../view/art/kit/materials.ts';
import { disc, PIVOT, polar, shape, turn } from '../../../view/art/kit/shape.ts';
import { sprite } from '../../../view/art/recipe.ts';

const CAUTION = 0xe0a030;

/** A reactor's core in a cage, 56 units across. */
function paintReactor(cell: Cell): ImageData {
  const craft = new Craft(cell, GOAL_COLOR);
  craft.plate(disc(PIVOT, 21), { ...STRUCTURE, rim: 0.6 });
  craft.core(PIVOT, 11);
  for (const bearing of [45, 135]) {
    craft.plate(band(17, 24, bearing - 30, bearing + 30), ARMOUR);
    craft.livery(band(20, 24, bearing - 9, bearing + 9), CAUTION);
  }
  for (const bearing of [0, 90, 180])
    craft.plate(turn(slab(15, -3.6, 28, 3.6, 1.6), bearing), BRASS);
  return craft.finish();
}

/** A landing deck with a socket in it, 170 units across. */
function paintPad(cell: Cell): ImageData {
  const craft = new Craft(magnify(cell, 2), GOAL_COLOR);
  for (const bearing of [45, 135]) craft.plate(turn(slab(30, -6, 47, 6, 2), bearing), STEEL);
  craft.plate(polygon(8, 42, 22.5), { ...STEEL, color: 0x68769a, camber: 0.1, bevel: 1.2 });
  craft.plate(polygon(8, 37, 22.5), { ...STRUCTURE, camber: 0 });
  for (const bearing of [22.5, 67.5, 112.5, 157.5]) {
    craft.seam(spoke(16, 42, bearing));
    craft.core(polar(39, bearing), 1);
  }
  for (const bearing of [0, 90, 180])
    for (const x of [22, 27])
      craft.strip(turn(shape(`${x + 3.4} -4.6, ${x} 0.01, ${x + 3.4} 4.6`), bearing), 0.9);
  for (const bearing of [45, 135]) craft.livery(turn(slab(29, -9, 31, 9), bearing), CAUTION);
  craft.plate(disc(PIVOT, 17), STEEL);
  craft.plate(disc(PIVOT, 14), { ...HOLLOW, rim: 0.5 });
  return craft.finish();
}

export const sprites = {
  reactor: sprite(61, 61, paintReactor),
  pad: sprite(166, 166, paintPad, SPRITE_TARGETS.cloud),
};
