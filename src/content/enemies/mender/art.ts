import type { Cell } from '../../../view/art/kit/cell.ts';
import { Craft } from '../../../view/art/kit/craft.ts';
import { plating } from '../../../view/art/kit/materials.ts';
import { disc, PIVOT, polar, reflect, shape, turn } from '../../../view/art/kit/shape.ts';
import { sprite } from '../../../view/art/recipe.ts';
import { mender } from './rules.ts';

/** The healer: a cross whose four arms end in forked emitters. */
function paintMender(cell: Cell, color: number): ImageData {
  const craft = new Craft(cell, color);
  const { shell, panel, enamel } = plating(color);
  const prong = shape('14 2, 14 5.6, ~19 7.4, 22.4 3.2, 18 3.6');
  for (const bearing of [0, 90, 180]) {
    for (const side of [prong, reflect(prong)])
      craft.plate(turn(side, bearing), { ...enamel, bevel: 0.4 });
    craft.plate(turn(shape('18.6 0, 16.6 3.6, 4 3.4, 4 0'), bearing), { ...shell, rim: 0.9 });
    craft.plate(turn(shape('12 0, 12 4.2, 9.6 4.2, 9.6 0'), bearing), { ...panel, bevel: 0.5 });
    craft.core(polar(16.4, bearing), 1.7);
  }
  craft.plate(disc(PIVOT, 8.2), { ...shell, rim: 1 });
  craft.strip('-3.8 0, 3.8 0', 2.4);
  craft.strip('0 -3.8, 0 3.8', 2.4);
  return craft.finish();
}

export const sprites = {
  mender: sprite(48, 48, (cell) => paintMender(cell, mender.color)),
};
