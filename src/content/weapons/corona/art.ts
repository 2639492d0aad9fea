import type { Cell } from '../../../view/art/kit/cell.ts';
import { GOLD } from '../../../view/art/kit/color.ts';
import { Craft } from '../../../view/art/kit/craft.ts';
import { crystal } from '../../../view/art/kit/materials.ts';
import { PIVOT, shape, turn } from '../../../view/art/kit/shape.ts';
import { sprite } from '../../../view/art/recipe.ts';

/** A white-gold crystal, 40 units long. */
function paintCorona(cell: Cell): ImageData {
  const craft = new Craft(cell, 0xffe08a);
  craft.plate(turn(shape('17 0, 9 3.4, 0 0'), 138), crystal(GOLD));
  craft.plate(turn(shape('15 0, 8 3.6, 0 0'), 62), crystal(GOLD));
  craft.plate('20 0, 5 6.4, -7 5.4, -20 0', crystal(0xfff6dc));
  craft.strip('-12 0, 13 0', 0.6);
  craft.core(PIVOT, 2.6);
  return craft.finish();
}

export const sprites = {
  corona: sprite(44, 32, paintCorona),
};
