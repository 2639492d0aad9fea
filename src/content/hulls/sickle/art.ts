import { SPRITE_TARGETS } from '../../../engine/index.ts';
import type { Cell } from '../../../view/art/kit/cell.ts';
import { PLAYER_CYAN } from '../../../view/art/kit/color.ts';
import { Craft } from '../../../view/art/kit/craft.ts';
import { ARMOUR, COCKPIT, EXHAUST, STEEL, STRUCTURE } from '../../../view/art/kit/materials.ts';
import { sprite } from '../../../view/art/recipe.ts';
import { sickle } from './rules.ts';

/** A crescent of two blades with their points forward, and its surface map. Its nozzle ends at (-24, 0). */
function paintSickle(cell: Cell): ImageData {
  const craft = new Craft(cell, PLAYER_CYAN);
  craft.plate('-14 0, -14 5, -24.4 4.2, -24.4 0', EXHAUST);
  craft.strip('-23.6 -2.6, -23.6 2.6', 1.1);
  craft.plate('-10 6, -13 17, -25.6 17.4, -19 12, -19 6', { ...STEEL, bevel: 0.4 });
  craft.plate('-2 3, -1 11, -6 15, -14 9, -14 3', STRUCTURE);
  craft.plate('-10 4, ~-4 22, 31 15, ~14 30, -2 26, ~-14 20, -14 4', {
    ...STEEL,
    bevel: 2.2,
    camber: 0,
  });
  craft.plate('-11 3, ~-9 24, 22 22, ~12 30.6, -3 28.6, ~-19 23, -19.6 3', {
    ...ARMOUR,
    camber: 0.9,
  });
  craft.livery('4 19, 2 32, 7 32, 9 19', sickle.color);
  craft.livery('11.6 19, 10 32, 12.4 32, 14 19', sickle.color);
  craft.seam('-8.6 14.4, -15.4 18.6');
  craft.strip('-13.6 13, ~-11 22.6, -1.6 25.4', 0.9);
  craft.plate('12 0, ~7 5, -4 5.6, -19.6 5.6, -21 0', { ...ARMOUR, camber: 1.1 });
  craft.livery('-9 0, -13 6, -16.4 6, -12.4 0', sickle.color);
  craft.plate('8.4 0, ~5 3.4, -2 3.4, -6 0', COCKPIT);
  craft.strip('4 0, -1.6 0', 1.2);
  return craft.finishAsHull();
}

export const sprites = {
  sickle: sprite(68, 64, paintSickle, SPRITE_TARGETS.hull),
};
