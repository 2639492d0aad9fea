import type { Cell } from '../../../view/art/kit/cell.ts';
import { Craft } from '../../../view/art/kit/craft.ts';
import { spoke } from '../../../view/art/kit/figures.ts';
import { plating } from '../../../view/art/kit/materials.ts';
import { disc, PIVOT, polar, shape, turn } from '../../../view/art/kit/shape.ts';
import { sprite } from '../../../view/art/recipe.ts';
import { brood } from './rules.ts';

const POD_BEARINGS = [52, 103, 154];
const RIB_BEARINGS = [77.5, 128.5, 180];

/** The carrier: a ribbed, round hull with six glowing pods and a jawed prow. */
function paintBrood(cell: Cell, color: number): ImageData {
  const craft = new Craft(cell, color);
  const { shell, panel, enamel } = plating(color);
  for (const bearing of POD_BEARINGS) {
    craft.plate(turn(shape('30.4 0, ~30.4 6, 25.4 9.6, 12 5, 12 0'), bearing), {
      ...shell,
      rim: 1.6,
    });
    craft.plate(disc(polar(21.4, bearing), 5.8), { ...panel, bevel: 0.7 });
    craft.core(polar(21.4, bearing), 3.5);
  }
  for (const bearing of RIB_BEARINGS) {
    craft.plate(turn(shape('33 0, 28 3.4, 19 2, 10 2.6, 10 0'), bearing), panel);
  }
  craft.plate('27 0, 28 4, 36.4 5, ~32 12.4, 24 13, 10 6, 10 0', { ...shell, rim: 1.6 });
  craft.plate('27.4 5.4, 35 5.8, 30 10, 25.6 11', { ...enamel, bevel: 0.3 });
  craft.plate('24 0, 25.4 7.6, 22.6 9, 11 4.4, 11 0', panel);
  craft.strip('21.4 -3.6, 21.4 3.6', 1);
  craft.strip('18 -2.4, 18 2.4', 1);
  craft.plate(disc(PIVOT, 13.6), { ...panel, camber: 1.1 });
  for (const bearing of [26, ...RIB_BEARINGS]) craft.seam(spoke(7, 13.4, bearing), 0.55);
  craft.plate(disc(PIVOT, 7.8), enamel);
  craft.core(PIVOT, 4.8);
  return craft.finish();
}

export const sprites = {
  brood: sprite(77, 74, (cell) => paintBrood(cell, brood.color)),
};
