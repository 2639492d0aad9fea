import { SPRITE_TARGETS } from '../../../engine/index.ts';
import { GOAL_COLOR } from '../../../game/missions/kit.ts';
import { type Cell, magnify } from '../../../view/art/kit/cell.ts';
import { MISSION_GREEN } from '../../../view/art/kit/color.ts';
import { Craft } from '../../../view/art/kit/craft.ts';
import { arc, band, halfBearings, polygon, slab, spoke } from '../../../view/art/kit/figures.ts';
import { solarWing } from '../../../view/art/kit/fittings.ts';
import { ARMOUR, CANOPY, STEEL, STRUCTURE } from '../../../view/art/kit/materials.ts';
import { disc, PIVOT, polar, turn } from '../../../view/art/kit/shape.ts';
import { sprite } from '../../../view/art/recipe.ts';

/** A wheel-shaped habitat, 168 units across. */
function paintStation(cell: Cell): ImageData {
  const craft = new Craft(magnify(cell, 1.5), GOAL_COLOR);
  for (const bearing of [30, 90, 150]) solarWing(craft, bearing, 22, 36, 11);
  for (const bearing of [0, 60, 120, 180])
    craft.plate(turn(slab(10, -2.4, 44, 2.4), bearing), STEEL);
  craft.plate(band(40, 48, -5, 185), STRUCTURE);
  for (const bearing of [30, 90, 150]) {
    craft.plate(band(38.6, 50, bearing - 22, bearing + 22), { ...ARMOUR, camber: 1 });
    craft.livery(band(47, 50, bearing - 22, bearing + 22), MISSION_GREEN);
    for (const step of [-14, -5, 5, 14])
      craft.strip(arc(43.4, bearing + step - 2, bearing + step + 2), 1.1);
  }
  for (const bearing of [0, 60, 120, 180]) {
    craft.plate(turn(slab(36, -4.6, 55, 4.6, 2), bearing), STEEL);
    craft.core(polar(51, bearing), 1.4);
  }
  craft.plate(polygon(12, 19), ARMOUR);
  for (const bearing of halfBearings(12)) craft.seam(spoke(12, 19, bearing));
  craft.plate(disc(PIVOT, 12), CANOPY);
  craft.core(PIVOT, 4);
  return craft.finish();
}

export const sprites = {
  station: sprite(172, 158, paintStation, SPRITE_TARGETS.soft),
};
