import type { Cell } from '../../../view/art/kit/cell.ts';
import { Craft } from '../../../view/art/kit/craft.ts';
import { cog, limb } from '../../../view/art/kit/figures.ts';
import { plating } from '../../../view/art/kit/materials.ts';
import { disc, move, PIVOT, shape, turn } from '../../../view/art/kit/shape.ts';
import { sprite } from '../../../view/art/recipe.ts';
import { fuse } from './rules.ts';

/** The living bomb: a spiked shell that is cracking open round its charge, with a lit wick. */
function paintFuse(cell: Cell, color: number): ImageData {
  const craft = new Craft(cell, color);
  const { shell, panel, enamel } = plating(color);
  craft.plate(limb(shape('-8 0, -15 0'), 3, 1.6), panel);
  craft.plate(move(cog(4, 1.6, 3), { x: -16, y: 0 }), { ...enamel, bevel: 0.2 });
  craft.core({ x: -16, y: 0 }, 1.4);
  for (const bearing of [0, 48, 96, 144]) {
    craft.plate(turn(shape('17 0, 8 2.7, 7 0'), bearing), {
      ...enamel,
      color,
      rim: 0.4,
      bevel: 3,
      camber: 0,
    });
  }
  craft.plate(disc(PIVOT, 10), { ...shell, camber: 1.1, rim: 1.2 });
  for (const bearing of [24, 96, 160])
    craft.strip(turn(shape('3 0.1, 5.6 1, 7 -0.6, 9 0.1'), bearing), 0.5);
  craft.core(PIVOT, 3.9);
  return craft.finish();
}

export const sprites = {
  fuse: sprite(42, 40, (cell) => paintFuse(cell, fuse.color)),
};
