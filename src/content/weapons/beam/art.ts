import type { Cell } from '../../../view/art/kit/cell.ts';
import { GOLD } from '../../../view/art/kit/color.ts';
import { Craft } from '../../../view/art/kit/craft.ts';
import { ARMOUR, BRASS, STRUCTURE } from '../../../view/art/kit/materials.ts';
import { disc } from '../../../view/art/kit/shape.ts';
import { sprite } from '../../../view/art/recipe.ts';

/** The beam's golden focusing emitter, 34 units long. */
function paintLens(cell: Cell): ImageData {
  const craft = new Craft(cell, GOLD);
  const brass = { ...BRASS, bevel: 0.5 };
  craft.plate('4 0, 4 7, -8 3.6, -17 2, -17 0', STRUCTURE);
  craft.plate('-10 0, -10 4.6, -13 4.6, -13 0', brass);
  craft.plate('-8 4, -6 9, ~6 16, 17 4.6, ~7 10.4, -1 6', brass);
  craft.plate('9 0, ~8.6 6, 4 9.6, ~0 6, -0.4 0', {
    ...ARMOUR,
    color: 0xfff0c0,
    camber: 1.2,
    gloss: 1,
    rim: 0.7,
  });
  craft.plate(disc({ x: -5, y: 0 }, 4.4), ARMOUR);
  craft.core({ x: -5, y: 0 }, 2.6);
  craft.strip('4.4 -5, 4.4 5', 1.3);
  return craft.finish();
}

export const sprites = {
  lens: sprite(38, 28, paintLens),
};
