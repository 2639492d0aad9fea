import { SPRITE_TARGETS } from '../../../engine/index.ts';
import type { Cell } from '../../../view/art/kit/cell.ts';
import { PLAYER_CYAN } from '../../../view/art/kit/color.ts';
import { Craft } from '../../../view/art/kit/craft.ts';
import { ARMOUR, COCKPIT, crystal, EXHAUST, STRUCTURE } from '../../../view/art/kit/materials.ts';
import { sprite } from '../../../view/art/recipe.ts';
import { mirage } from './rules.ts';

/** Three arrowheads, each the echo of the one ahead, and its surface map. Its nozzles end at (-27, ±13). */
function paintMirage(cell: Cell): ImageData {
  const craft = new Craft(cell, PLAYER_CYAN);
  const facet = { ...ARMOUR, bevel: 1.6, camber: 0.3 };
  craft.plate('12 0, 12 2, -16 2.4, -16 0', STRUCTURE);
  craft.plate('-16 10, -16 16, -27.4 15.6, -27.4 10.4', EXHAUST);
  craft.strip('-26.6 11.6, -26.6 14.4', 1);
  craft.plate('-5 0, -21 24.6, -29 27, -22.6 15, -21.6 8, -15 0', facet);
  craft.livery('-16 18, -21 28, -30 28, -24 16', mirage.color);
  craft.strip('-13.4 5.6, -19 14', 0.8);
  craft.plate('11 0, -5 18.6, -12.6 21, -6.6 9.6, 0.4 0', facet);
  craft.livery('-1 14, -5 22, -14 22, -8.4 12.6', mirage.color);
  craft.strip('2 5, -2.8 11', 0.8);
  craft.plate('31 0, 12 11.4, 4.6 13.6, 10 5.4, 9 0', facet);
  craft.livery('13.6 9, 11 15, 3 15, 7.6 8', mirage.color);
  craft.plate('24.6 0, 16 3.2, 12 2.4, 10.6 0', COCKPIT);
  craft.strip('19.4 0, 14 0', 1.1);
  craft.plate('-14 0, -20 3.8, -29 0', crystal(mirage.color));
  craft.core({ x: -2.4, y: 0 }, 1.7);
  return craft.finishAsHull();
}

export const sprites = {
  mirage: sprite(66, 58, paintMirage, SPRITE_TARGETS.hull),
};
