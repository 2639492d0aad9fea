import type { Cell } from '../../../view/art/kit/cell.ts';
import { Craft } from '../../../view/art/kit/craft.ts';
import { band, limb } from '../../../view/art/kit/figures.ts';
import { HOLLOW, plating, STRUCTURE } from '../../../view/art/kit/materials.ts';
import { disc, move, shape } from '../../../view/art/kit/shape.ts';
import { sprite } from '../../../view/art/recipe.ts';
import { lobber } from './rules.ts';

const MOUTH = { x: 6, y: 0 };

/** The mortar: a huge round barrel mouth, braced on two skids. */
function paintLobber(cell: Cell, color: number): ImageData {
  const craft = new Craft(cell, color);
  const { shell, panel, enamel } = plating(color);
  craft.plate(limb(shape('-8 5, -13 18'), 6, 4), STRUCTURE);
  craft.plate('-3 17, -5 22, -21 22, -23 19, -21 15.4, -7 15.4', shell);
  for (const x of [-9, -13, -17]) craft.seam(`${x} 16.6, ${x} 21`, 0.8);
  craft.plate('0 0, 0 12, -12 9.6, -18 5.4, -18 0', { ...panel, camber: 1.1 });
  craft.plate('-9.6 0, -8 10.8, -11.6 10, -12.8 0', enamel);
  craft.plate(disc(MOUTH, 14.6), { ...shell, rim: 1.3 });
  for (const bearing of [0, 60, 120, 180]) {
    craft.plate(move(band(9, 15.6, bearing - 8, bearing + 8), MOUTH), panel);
  }
  craft.plate(disc(MOUTH, 10.6), { ...enamel, camber: 0.4 });
  craft.plate(disc(MOUTH, 8.6), HOLLOW);
  craft.core(MOUTH, 3);
  return craft.finish();
}

export const sprites = {
  lobber: sprite(50, 48, (cell) => paintLobber(cell, lobber.color)),
};
