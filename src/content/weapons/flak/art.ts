import type { Cell } from '../../../view/art/kit/cell.ts';
import { HOT_ORANGE } from '../../../view/art/kit/color.ts';
import { Craft } from '../../../view/art/kit/craft.ts';
import { ARMOUR, STEEL } from '../../../view/art/kit/materials.ts';
import { sprite } from '../../../view/art/recipe.ts';

/** The flak cannon's stubby shell, 18 units long. */
function paintFlakShell(cell: Cell): ImageData {
  const craft = new Craft(cell, HOT_ORANGE);
  const brass = { ...ARMOUR, color: 0xe6a93c, bevel: 0.4 };
  craft.plate('9 0, ~7 4, 1 4.2, -2 4.2, -2 0', ARMOUR);
  craft.plate('0 0, 0 4.4, -7.4 4.4, -7.4 0', brass);
  craft.plate('-7 0, -7 5.2, -9 5.2, -9 0', STEEL);
  craft.strip('0.6 -3.2, 0.6 3.2', 1);
  craft.seam('-4 -4, -4 4');
  craft.core({ x: 6.4, y: 0 }, 1.1);
  return craft.finish();
}

export const sprites = {
  flakShell: sprite(22, 16, paintFlakShell),
};
