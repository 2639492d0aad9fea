import type { Cell } from '../../../view/art/kit/cell.ts';
import { Craft } from '../../../view/art/kit/craft.ts';
import { plating, STRUCTURE } from '../../../view/art/kit/materials.ts';
import { disc } from '../../../view/art/kit/shape.ts';
import { sprite } from '../../../view/art/recipe.ts';
import { spitter } from './rules.ts';

const BREECH = { x: -6, y: 0 };

/** The shooter: a crescent that cradles one long gun. */
function paintSpitter(cell: Cell, color: number): ImageData {
  const craft = new Craft(cell, color);
  const { shell, panel, enamel } = plating(color);
  craft.plate('-12 4, -21.6 8, -18 11.6, -8 13', panel);
  craft.plate('5 1, -1 13, -5 12, -1 1', STRUCTURE);
  craft.plate('-4 0, ~-4 13.4, 16 13.4, ~7 22.4, -5 18.8, ~-18 13, -18 0', { ...shell, rim: 1.4 });
  craft.plate('-8 6.6, ~-5.4 12, -2 14, -4.6 16.4, ~-11.4 13.4, -14 7', { ...panel, bevel: 0.6 });
  craft.plate('-0.6 13.6, 12 14.8, ~4 19, -3 17', { ...enamel, bevel: 0.3 });
  craft.seam('-6 9.8, -10.6 12.4', 0.5);
  craft.plate('19 0, 19 2.8, 5 3, 3 5, -4 5, -4 0', { ...panel, camber: 1.2 });
  craft.plate('13 0, 13 4, 10 3.6, 10 0', enamel);
  craft.plate('14.6 2.4, 22 2.4, 17.6 5.2, 13 4.8, 12 2.4', { ...enamel, bevel: 0.4 });
  craft.plate(disc(BREECH, 6.4), { ...panel, camber: 1 });
  craft.strip('2 0, 8 0', 1.1);
  craft.strip('14.4 0, 18 0', 2.8);
  craft.core(BREECH, 3.5);
  return craft.finish();
}

export const sprites = {
  spitter: sprite(48, 45, (cell) => paintSpitter(cell, spitter.color)),
};
