import type { Cell } from '../../../view/art/kit/cell.ts';
import { PLAYER_CYAN } from '../../../view/art/kit/color.ts';
import { Craft } from '../../../view/art/kit/craft.ts';
import { bearings, cog } from '../../../view/art/kit/figures.ts';
import { CUTTING_EDGE, STEEL, STRUCTURE } from '../../../view/art/kit/materials.ts';
import { disc, PIVOT, shape, turn } from '../../../view/art/kit/shape.ts';
import { sprite } from '../../../view/art/recipe.ts';

/** The orbiting three-tooth saw, 36 units across. It cuts clockwise. */
function paintBlade(cell: Cell): ImageData {
  const craft = new Craft(cell, PLAYER_CYAN, 'free');
  for (const bearing of bearings(3)) {
    craft.plate(turn(shape('-2 -9, ~15 -13, 17.4 4.4, ~13 0, 8 3, 2 2'), bearing), CUTTING_EDGE);
    craft.strip(turn(shape('5 -7, ~11 -6.6, 14 -1.6'), bearing), 0.8);
  }
  craft.plate(disc(PIVOT, 7), STEEL);
  craft.plate(cog(6, 4, 5.4), STRUCTURE);
  craft.core(PIVOT, 2.4);
  return craft.finish();
}

export const sprites = {
  blade: sprite(40, 40, paintBlade),
};
