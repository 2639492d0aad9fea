import type { Cell } from '../../../view/art/kit/cell.ts';
import { INK } from '../../../view/art/kit/color.ts';
import { Craft } from '../../../view/art/kit/craft.ts';
import { limb } from '../../../view/art/kit/figures.ts';
import { plating } from '../../../view/art/kit/materials.ts';
import { shape } from '../../../view/art/kit/shape.ts';
import { sprite } from '../../../view/art/recipe.ts';
import { mixColor } from '../../../view/color.ts';
import { leech } from './rules.ts';

/** The tetherer: a squid that swims with its tendrils forward. */
function paintLeech(cell: Cell, color: number): ImageData {
  const craft = new Craft(cell, color);
  const { shell, panel, enamel } = plating(color);
  const flesh = { ...enamel, bevel: 0.3 };
  craft.plate(limb(shape('0 4, ~3 13, 9 11.4, ~14 9.6, 17 13.4'), 3, 0.7), {
    ...flesh,
    color: mixColor(color, INK, 0.35),
  });
  craft.plate(limb(shape('1 1.6, ~8 6.6, 13 4.2, ~18 1.6, 22.6 4.6'), 3, 0.8), flesh);
  craft.plate('-9 0, -10 3, -15 8.6, -21.6 0', { ...flesh, color: mixColor(color, INK, 0.35) });
  craft.plate('6 0, 4.6 4, 0 5.4, -2 0', panel);
  craft.plate('1 0, 1.4 6, ~-7 9, -19 0', { ...shell, rim: 1 });
  craft.strip('-10 0, -13.4 0', 0.8);
  craft.core({ x: -4.4, y: 0 }, 2.8);
  return craft.finish();
}

export const sprites = {
  leech: sprite(50, 32, (cell) => paintLeech(cell, leech.color)),
};
