import type { Cell } from '../../../view/art/kit/cell.ts';
import { HOT_ORANGE } from '../../../view/art/kit/color.ts';
import { Craft } from '../../../view/art/kit/craft.ts';
import { ARMOUR, STEEL } from '../../../view/art/kit/materials.ts';
import { sprite } from '../../../view/art/recipe.ts';

/** A finned bomb, 26 units long. */
function paintBomb(cell: Cell): ImageData {
  const craft = new Craft(cell, HOT_ORANGE);
  craft.plate('-3 0, -8.6 6.4, -13 6.4, -13 3, -11 0', {
    ...ARMOUR,
    color: HOT_ORANGE,
    bevel: 0.4,
    camber: 0.3,
  });
  craft.plate('13 0, ~12.6 6.4, 4 6.4, ~-2 6, -9 1.6, -12 1.2, -12 0', { ...STEEL, camber: 1.1 });
  craft.livery('8 0, 8 7, 2 7, 2 0', 0x222a40);
  craft.strip('5 -4.8, 5 4.8', 1.2);
  craft.seam('-2.4 -4.6, -2.4 4.6');
  craft.core({ x: 11, y: 0 }, 1.2);
  return craft.finish();
}

export const sprites = {
  bomb: sprite(30, 18, paintBomb),
};
