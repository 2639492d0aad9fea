import { SPRITE_TARGETS } from '../../../engine/index.ts';
import type { Cell } from '../../../view/art/kit/cell.ts';
import { PLAYER_CYAN } from '../../../view/art/kit/color.ts';
import { Craft } from '../../../view/art/kit/craft.ts';
import { arc, band, cog, limb } from '../../../view/art/kit/figures.ts';
import { ARMOUR, COCKPIT, STEEL, STRUCTURE } from '../../../view/art/kit/materials.ts';
import { disc, PIVOT, polar, shape, turn } from '../../../view/art/kit/shape.ts';
import { sprite } from '../../../view/art/recipe.ts';

const VIOLET = 0x9468ff;

/** The six-spoked ring saucer, 27 units in radius, with its surface map. */
function paintHalo(cell: Cell): ImageData {
  const craft = new Craft(cell, PLAYER_CYAN);
  for (const bearing of [0, 60, 120, 180]) {
    for (const rail of ['7 1, 22 3.6', '7 -1, 22 -3.6']) {
      craft.plate(turn(limb(shape(rail), 1.3, 1.3), bearing), { ...STEEL, bevel: 0.3 });
    }
    craft.plate(band(20.4, 25.6, bearing - 12, bearing + 12), STRUCTURE);
  }
  for (const bearing of [30, 90, 150]) {
    craft.plate(band(19.6, 27, bearing - 23, bearing + 23), { ...ARMOUR, camber: 1 });
    craft.livery(band(19, 28, bearing - 20, bearing - 13), VIOLET);
    craft.livery(band(19, 28, bearing + 13, bearing + 20), VIOLET);
    craft.strip(arc(23.3, bearing - 8, bearing + 8), 1);
  }
  for (const bearing of [0, 60, 120, 180]) craft.core(polar(23.1, bearing), 1.5);
  craft.plate(turn(cog(6, 8.2, 10.4), 30), { ...ARMOUR, color: VIOLET });
  craft.plate(disc(PIVOT, 7.8), { ...ARMOUR, camber: 1 });
  craft.plate(disc(PIVOT, 5), COCKPIT);
  craft.core(PIVOT, 2.2);
  return craft.finishAsHull();
}

export const sprites = {
  halo: sprite(58, 58, paintHalo, SPRITE_TARGETS.hull),
};
