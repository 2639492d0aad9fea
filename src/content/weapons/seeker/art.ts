import type { Cell } from '../../../view/art/kit/cell.ts';
import { PLAYER_CYAN } from '../../../view/art/kit/color.ts';
import { Craft } from '../../../view/art/kit/craft.ts';
import { ARMOUR, STRUCTURE } from '../../../view/art/kit/materials.ts';
import { sprite } from '../../../view/art/recipe.ts';

/** The player's missile, 18 units long. */
function paintMissile(cell: Cell): ImageData {
  const craft = new Craft(cell, PLAYER_CYAN);
  craft.plate('-2 1, -6.4 4.8, -9 5, -7.4 1', {
    ...ARMOUR,
    color: PLAYER_CYAN,
    bevel: 0.3,
    camber: 0.3,
  });
  craft.plate('-6 0, -6 1.6, -9 1.7, -9 0', STRUCTURE);
  craft.plate('9.2 0, ~7 2.3, 3 2.3, -7.2 2, -7.2 0', { ...ARMOUR, bevel: 0.3, camber: 0.6 });
  craft.livery('4.6 0, 4.6 3, 2.8 3, 2.8 0', PLAYER_CYAN);
  craft.seam('-3.6 -2, -3.6 2');
  craft.strip('-8.4 -0.7, -8.4 0.7', 1.1);
  return craft.finish();
}

export const sprites = {
  missile: sprite(24, 16, paintMissile),
};
