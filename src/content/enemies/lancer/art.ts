import type { Cell } from '../../../view/art/kit/cell.ts';
import { Craft } from '../../../view/art/kit/craft.ts';
import { plating, STRUCTURE } from '../../../view/art/kit/materials.ts';
import { sprite } from '../../../view/art/recipe.ts';
import { lancer } from './rules.ts';

/** The charger: a barbed spear on swept fins. */
function paintLancer(cell: Cell, color: number): ImageData {
  const craft = new Craft(cell, color);
  const { shell, panel, enamel } = plating(color);
  craft.plate('-10 0, -10 4.6, -19.4 3.6, -19.4 0', STRUCTURE);
  craft.strip('-18.8 -2, -18.8 2', 1.2);
  craft.plate('-1 3, -8 10.6, -21.4 14.4, -16 8, -15 3', { ...shell, rim: 1.5 });
  craft.plate('-8.4 9.6, -19.4 13.2, -13.6 8', { ...enamel, bevel: 0.3 });
  craft.plate('6 0, 3 3.4, -7 6.6, -14 5.4, -17 0', panel);
  craft.seam('-12.4 5.6, -13.4 2');
  craft.plate('23.4 0, 9 3.6, -1.8 7.8, 0.6 3, -2 0', { ...shell, rim: 1.5 });
  craft.plate('23 0, 5 2.2, 1 0', { ...enamel, color, bevel: 0.3 });
  craft.strip('6 0, 19 0', 1.1);
  craft.core({ x: -7.6, y: 0 }, 3.6);
  return craft.finish();
}

export const sprites = {
  lancer: sprite(50, 34, (cell) => paintLancer(cell, lancer.color)),
};
