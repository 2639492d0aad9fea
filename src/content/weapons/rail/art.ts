import type { Cell } from '../../../view/art/kit/cell.ts';
import { WHITE } from '../../../view/art/kit/color.ts';
import { Craft } from '../../../view/art/kit/craft.ts';
import { ARMOUR, STEEL } from '../../../view/art/kit/materials.ts';
import { sprite } from '../../../view/art/recipe.ts';

const VIOLET = 0xb48cff;

/** The rail gun's finned sabot, 48 units long. */
function paintRailSlug(cell: Cell): ImageData {
  const craft = new Craft(cell, VIOLET);
  const fin = { ...ARMOUR, color: VIOLET, bevel: 0.4 };
  craft.plate('-12 1, -20 6, -24 6.2, -21.6 1', fin);
  craft.plate('9 1, 10 4.6, 4 3.4, -2 5, -7 1', fin);
  craft.plate('24 0, 13 2.6, -22 2.2, -22 0', { ...ARMOUR, color: WHITE, bevel: 0.3, camber: 0.4 });
  for (const x of [2, -2]) craft.plate(`${x} 0, ${x} 3, ${x - 1.6} 3, ${x - 1.6} 0`, STEEL);
  craft.strip('-20 0, -13 0', 0.8);
  craft.strip('5 0, 10 0', 0.8);
  return craft.finish();
}

export const sprites = {
  railSlug: sprite(53, 16, paintRailSlug),
};
