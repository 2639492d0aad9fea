import { type Cell } from '../../../view/art/kit/cell.ts';
import { INK } from '../../../view/art/kit/color.ts';
import { Craft } from '../../../view/art/kit/craft.ts';
import { limb } from '../../../view/art/kit/figures.ts';
import { plating } from '../../../view/art/kit/materials.ts';
import { disc, shape } from '../../../view/art/kit/shape.ts';
import { sprite } from '../../../view/art/recipe.ts';
import { mixColor } from '../../../view/color.ts';
import { grazer } from './rules.ts';

/** A filter feeder: a gaping funnel with a comb in it, a round belly, and a fluked tail. */
function paintGrazer(cell: Cell, color: number): ImageData {
  const craft = new Craft(cell, color);
  const { shell, panel, enamel } = plating(color);
  craft.plate('-18 0, -24 3, -33 12, -30 0', { ...enamel, color: mixColor(color, INK, 0.35) });
  for (const y of [2.5, 7.5, 12.5])
    craft.plate(limb(shape(`8 ${y / 2}, ${17 + y / 3} ${y}`), 1.8, 0.5), enamel);
  craft.plate('2 5, ~12 20, 31 23, ~20 15, 10 3', { ...shell, rim: 1.1 });
  craft.plate('10 0, ~6 15, -7 14, ~-18 11, -25 0', { ...shell, camber: 1.2, rim: 1.2 });
  craft.plate(disc({ x: -6, y: 0 }, 8.4), panel);
  for (const x of [-12, -7, -2]) craft.strip(`${x} 9, ${x - 1.4} 11.6`, 0.7);
  craft.core({ x: -6, y: 0 }, 4.4);
  return craft.finish();
}

export const sprites = { grazer: sprite(72, 52, (cell) => paintGrazer(cell, grazer.color)) };
