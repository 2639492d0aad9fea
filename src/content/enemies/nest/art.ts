import { SPRITE_TARGETS } from '../../../engine/index.ts';
import { type Cell, magnify } from '../../../view/art/kit/cell.ts';
import { Craft } from '../../../view/art/kit/craft.ts';
import { bearings, cog, limb, polygon } from '../../../view/art/kit/figures.ts';
import { HOLLOW, plating } from '../../../view/art/kit/materials.ts';
import { disc, move, PIVOT, polar, shape, turn } from '../../../view/art/kit/shape.ts';
import { sprite } from '../../../view/art/recipe.ts';
import { nest } from './rules.ts';

/** The nest: a comb of glowing cells round a toothed mouth, on seven hooked roots. */
function paintNest(cell: Cell, color: number): ImageData {
  const craft = new Craft(magnify(cell, 1.5), color, 'free');
  const { shell, panel, enamel } = plating(color);
  for (const bearing of bearings(7)) {
    craft.plate(turn(limb(shape('18 -2, ~46 -10, 46 13'), 14, 0.8), bearing), {
      ...shell,
      rim: 0.9,
    });
    craft.seam(turn(shape('33 -8, 32 2'), bearing), 0.6);
    craft.seam(turn(shape('42 -4, 37 2'), bearing), 0.6);
  }
  craft.plate(cog(7, 29, 31), shell);
  for (const bearing of bearings(7, 26)) {
    craft.plate(move(polygon(6, 9.4, bearing + 30), polar(21.6, bearing)), panel);
    craft.plate(move(polygon(6, 6.6, bearing + 30), polar(21.6, bearing)), HOLLOW);
    craft.core(polar(21.6, bearing), 3.2);
  }
  craft.plate(disc(PIVOT, 14), { ...shell, camber: 1.1 });
  craft.plate(disc(PIVOT, 10), HOLLOW);
  for (const bearing of bearings(7))
    craft.plate(turn(shape('13 -3, 13 3, 4.6 2'), bearing), { ...enamel, bevel: 0.3 });
  craft.core(PIVOT, 3);
  return craft.finish();
}

export const sprites = {
  nest: sprite(152, 152, (cell) => paintNest(cell, nest.color), SPRITE_TARGETS.soft),
};
