import { type Cell } from '../../../view/art/kit/cell.ts';
import { Craft } from '../../../view/art/kit/craft.ts';
import { band, limb } from '../../../view/art/kit/figures.ts';
import { plating, STEEL } from '../../../view/art/kit/materials.ts';
import { disc, move, PIVOT, shape } from '../../../view/art/kit/shape.ts';
import { sprite } from '../../../view/art/recipe.ts';
import { shears } from './rules.ts';

/** Its rivet, and the two bows behind it. */
function paintShears(cell: Cell, color: number): ImageData {
  const craft = new Craft(cell, color);
  const { shell, panel } = plating(color);
  craft.plate(limb(shape('0 1, -12 7'), 4.4, 3), panel);
  craft.plate(move(band(3.4, 7, -20, 290), { x: -16, y: 10 }), { ...shell, rim: 1 });
  craft.plate('20 0, 4 4.4, -4 0', { ...STEEL, bevel: 3, camber: 0 });
  craft.plate(disc(PIVOT, 6), shell);
  craft.core(PIVOT, 3.2);
  return craft.finish();
}

/** One blade, with its heel toward -x and its edge toward -y. */
function paintBlade(cell: Cell, color: number): ImageData {
  const craft = new Craft(cell, color, 'free');
  craft.plate('-19 -2, 20 -3.4, ~4 8, -12 5, -14 9, -19 4', {
    ...STEEL,
    color: 0xc7cfdf,
    bevel: 2.2,
    camber: 0,
  });
  craft.strip('-12 -1.4, 13 -2', 0.8);
  return craft.finish();
}

export const sprites = {
  shears: sprite(52, 40, (cell) => paintShears(cell, shears.color)),
  shearsBlade: sprite(46, 24, (cell) => paintBlade(cell, shears.color)),
};
