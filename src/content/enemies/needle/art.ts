import type { Cell } from '../../../view/art/kit/cell.ts';
import { Craft } from '../../../view/art/kit/craft.ts';
import { plating } from '../../../view/art/kit/materials.ts';
import { sprite } from '../../../view/art/recipe.ts';
import { needle } from './rules.ts';

/** The sniper: one long barrel with a muzzle brake, on small fins. */
function paintNeedle(cell: Cell, color: number): ImageData {
  const craft = new Craft(cell, color);
  const { shell, panel, enamel } = plating(color);
  craft.plate('-12 1, -17 5, -21 5, -18 1', { ...enamel, bevel: 0.4 });
  craft.plate('-4 2, -6.6 11, -9.4 11.6, -12 2', { ...shell, rim: 0.9 });
  craft.plate('28 0, 28 1.3, 0 2, 0 0', { ...panel, bevel: 0.4 });
  craft.strip('4 0, 22 0', 0.7);
  for (const x of [8, 13])
    craft.plate(`${x} 0, ${x} 2.8, ${x - 2} 2.8, ${x - 2} 0`, { ...panel, bevel: 0.4 });
  craft.plate('29.4 0, 29.4 1.8, 27.4 2.4, 24 2.4, 23 0', { ...enamel, bevel: 0.4 });
  craft.seam('26.2 -2.2, 26.2 2.2', 0.7);
  craft.plate('3.4 0, 1.6 3.4, -8 5.4, -14 3.6, -19 0', { ...shell, rim: 1 });
  craft.core({ x: -7.4, y: 0 }, 2.6);
  return craft.finish();
}

export const sprites = {
  needle: sprite(64, 28, (cell) => paintNeedle(cell, needle.color)),
};
