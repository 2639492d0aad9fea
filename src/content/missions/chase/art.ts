import { GOAL_COLOR } from '../../../game/missions/kit.ts';
import type { Cell } from '../../../view/art/kit/cell.ts';
import { MISSION_GREEN } from '../../../view/art/kit/color.ts';
import { Craft } from '../../../view/art/kit/craft.ts';
import { slab } from '../../../view/art/kit/figures.ts';
import { nozzle } from '../../../view/art/kit/fittings.ts';
import { ARMOUR, BRASS, CANOPY, plating, STRUCTURE } from '../../../view/art/kit/materials.ts';
import { sprite } from '../../../view/art/recipe.ts';

/** A racer with a strongbox on its back, 76 units long. */
function paintCourier(cell: Cell): ImageData {
  const craft = new Craft(cell, GOAL_COLOR);
  const { shell, enamel } = plating(GOAL_COLOR);
  craft.plate('4 5, -12 22, -22 22, -16 5', shell);
  nozzle(craft, { x: -34, y: 20 }, 4);
  craft.plate('14 20, ~0 26, -27 24.6, -27 15.4, ~0 14, 13.9 19.8', { ...ARMOUR, camber: 1 });
  craft.livery(slab(-10, 15, -5, 25), MISSION_GREEN);
  craft.strip('-23 20, -14 20', 1.2);
  craft.plate('38 0, ~24 8, 2 9.6, -22 7, -28 0', ARMOUR);
  craft.plate('38 0, 29 3.6, 29 0', enamel);
  craft.plate('25 0, ~22 4.6, 11 4, 9 0', CANOPY);
  craft.plate(slab(-19, -7, 3, 7, 2.4), BRASS);
  craft.plate(slab(-10.4, -8, -5.6, 8), STRUCTURE);
  craft.core({ x: -8, y: 0 }, 2.6);
  return craft.finish();
}

export const sprites = {
  courier: sprite(82, 56, paintCourier),
};
