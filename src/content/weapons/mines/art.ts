import type { Cell } from '../../../view/art/kit/cell.ts';
import { Craft } from '../../../view/art/kit/craft.ts';
import { ARMOUR, STRUCTURE } from '../../../view/art/kit/materials.ts';
import { disc, PIVOT, shape, turn } from '../../../view/art/kit/shape.ts';
import { sprite } from '../../../view/art/recipe.ts';

const TEAL = 0x2ff0c8;

/** The player's mine, 24 units across: a white three-lobed puck. */
function paintMine(cell: Cell): ImageData {
  const craft = new Craft(cell, TEAL);
  craft.plate(disc(PIVOT, 8.6), { ...STRUCTURE, rim: 0.9 });
  for (const bearing of [0, 120]) {
    craft.plate(turn(shape('12 0, 11.4 3.4, 6 5.4, 3 0'), bearing), ARMOUR);
    craft.strip(turn(shape('9.2 -1.6, 9.2 1.6'), bearing), 0.9);
  }
  craft.plate(disc(PIVOT, 5.4), ARMOUR);
  craft.core(PIVOT, 3);
  return craft.finish();
}

export const sprites = {
  mine: sprite(28, 28, paintMine),
};
