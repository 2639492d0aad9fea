import type { Cell } from '../../../view/art/kit/cell.ts';
import { Craft } from '../../../view/art/kit/craft.ts';
import { arc, polygon, slab } from '../../../view/art/kit/figures.ts';
import { STEEL, STRUCTURE } from '../../../view/art/kit/materials.ts';
import { shape, turn } from '../../../view/art/kit/shape.ts';
import { sprite } from '../../../view/art/recipe.ts';
import { depot } from './rules.ts';

/** A braced crate, 40 units across. */
function paintCrate(cell: Cell): ImageData {
  const craft = new Craft(cell, depot.color);
  craft.plate(slab(-18, -18, 18, 18, 3), { ...STEEL, color: 0xb0702c, camber: 0.3, bevel: 1.4 });
  for (const x of [-9, -3, 3, 9]) craft.seam(`${x} 0, ${x} 14`, 0.5);
  for (const bearing of [45, 135]) {
    craft.plate(turn(slab(4, -2, 20, 2), bearing), STRUCTURE);
    craft.plate(turn(shape('25 0, 25 2.6, 19 8.6, 15.6 5, 18 0'), bearing), STEEL);
  }
  craft.plate(polygon(6, 8), STRUCTURE);
  craft.strip(arc(4.4, 0, 180), 1.3);
  craft.strip('-4 15.6, 4 15.6', 0.9);
  return craft.finish();
}

export const sprites = {
  crate: sprite(44, 44, paintCrate),
};
