import type { Cell } from '../../../view/art/kit/cell.ts';
import { HOT_ORANGE } from '../../../view/art/kit/color.ts';
import { Craft } from '../../../view/art/kit/craft.ts';
import { ARMOUR, STEEL } from '../../../view/art/kit/materials.ts';
import { sprite } from '../../../view/art/recipe.ts';

/** The scatter gun's hot steel flechette, 12 units long. */
function paintPellet(cell: Cell): ImageData {
  const craft = new Craft(cell, HOT_ORANGE);
  craft.plate('-1 0, -4 2.4, -6 2.6, -4.8 0', { ...STEEL, bevel: 0.3 });
  craft.plate('6.2 0, 0.6 2, 1 0.9, -4.6 0.8, -4.6 0', {
    ...ARMOUR,
    color: HOT_ORANGE,
    bevel: 0.3,
    rim: 0.5,
  });
  craft.strip('0 0, 4 0', 0.9);
  return craft.finish();
}

export const sprites = {
  pellet: sprite(16, 10, paintPellet),
};
