import { type Cell } from '../../../view/art/kit/cell.ts';
import { WHITE } from '../../../view/art/kit/color.ts';
import { Craft } from '../../../view/art/kit/craft.ts';
import { arc, limb, spoke } from '../../../view/art/kit/figures.ts';
import { crystal, plating } from '../../../view/art/kit/materials.ts';
import { PIVOT, polar, shape, turn } from '../../../view/art/kit/shape.ts';
import { sprite } from '../../../view/art/recipe.ts';
import { mixColor } from '../../../view/color.ts';
import { augur } from './rules.ts';

/** A sextant: one eye, held in a graduated crescent, with a pointer through it. */
function paintAugur(cell: Cell, color: number): ImageData {
  const craft = new Craft(cell, color);
  const { shell, panel, enamel } = plating(color);
  for (const bearing of [105, 142, 180]) {
    craft.plate(turn(shape('29 0, 19 3, 19 0'), bearing), enamel);
    craft.plate(limb(spoke(6, 18, bearing - 0.1), 1.8, 1.8), panel);
  }
  craft.plate([polar(25, 42), ...arc(22, 65, 180), ...arc(16.4, 180, 80)], { ...shell, rim: 1.1 });
  craft.plate('29 0, 10 3, 6 0', crystal(mixColor(color, WHITE, 0.35)));
  craft.plate('11 0, ~0 14, -10 0', shell);
  craft.core(PIVOT, 4.2);
  return craft.finish();
}

export const sprites = { augur: sprite(64, 62, (cell) => paintAugur(cell, augur.color)) };
