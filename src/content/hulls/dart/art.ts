import { SPRITE_TARGETS } from '../../../engine/index.ts';
import type { Cell } from '../../../view/art/kit/cell.ts';
import { PLAYER_CYAN } from '../../../view/art/kit/color.ts';
import { Craft } from '../../../view/art/kit/craft.ts';
import { ARMOUR, COCKPIT, EXHAUST, STEEL, STRUCTURE } from '../../../view/art/kit/materials.ts';
import { sprite } from '../../../view/art/recipe.ts';

const LIME = 0x9be022;

/** The needle interceptor, with forward-swept wings and its surface map. Its nozzle ends at (-26, 0). */
function paintDart(cell: Cell): ImageData {
  const craft = new Craft(cell, PLAYER_CYAN);
  craft.plate('-18 2, -24 7.6, -28.4 8.4, -25 2', { ...STEEL, bevel: 0.4 });
  craft.plate('-14 4, -8 15, -12.4 15.4, -21.4 7, -22 4', STRUCTURE);
  craft.plate('-6 2, ~-12 7, -2.6 15.6, -9.6 16.4, -19 7.6, -20.6 2', ARMOUR);
  craft.livery('-8 9.6, -3 14, -12 15, -16.6 10.6', LIME);
  craft.seam('-8.4 6.6, -18.4 6.6');
  craft.plate('7.6 16.4, -3 15, -11.6 15.2, -13.4 17.4, -3 17.8', { ...ARMOUR, bevel: 0.4 });
  craft.strip('-3 16.4, -9 16.4', 0.8);
  craft.plate('16 1, 10.4 6.4, 8.4 6.6, 9.6 1', { ...ARMOUR, color: LIME, bevel: 0.4 });
  craft.plate('-20 0, -20 3.6, -26.4 3, -26.4 0', EXHAUST);
  craft.strip('-25.6 -1.8, -25.6 1.8', 1);
  craft.plate('30 0, ~18 2.4, 4 3.2, ~-6 3, -13 4.6, -22.4 4, -22.4 0', { ...ARMOUR, camber: 1.1 });
  craft.livery('31 0, 20 3, 22.4 0', LIME);
  craft.seam('-18.6 -4, -18.6 4');
  craft.plate('9 0, ~4 2.4, -3 2.2, -7 0', COCKPIT);
  craft.strip('3.6 0, -2 0', 1);
  craft.strip('-10 0, -16 0', 0.8);
  return craft.finishAsHull();
}

export const sprites = {
  dart: sprite(64, 40, paintDart, SPRITE_TARGETS.hull),
};
