import { SPRITE_TARGETS } from '../../../engine/index.ts';
import type { Cell } from '../../../view/art/kit/cell.ts';
import { PLAYER_CYAN } from '../../../view/art/kit/color.ts';
import { Craft } from '../../../view/art/kit/craft.ts';
import { ARMOUR, COCKPIT, EXHAUST, STEEL } from '../../../view/art/kit/materials.ts';
import { sprite } from '../../../view/art/recipe.ts';

const JADE = 0x12c995;

/** The curved flying wing, with its surface map. Its nozzles end at (-15, ±10). */
function paintManta(cell: Cell): ImageData {
  const craft = new Craft(cell, PLAYER_CYAN);
  craft.plate('-10 0, -10 3.4, ~-18 1, -29 0.7, -29 0', { ...STEEL, bevel: 0.3 });
  craft.plate('-26 0, -30 2.4, -35 0', { ...ARMOUR, color: JADE, bevel: 0.4 });
  craft.plate('-4 6.6, -4 13.4, -15.4 12.8, -15.4 7.2', EXHAUST);
  craft.strip('-14.6 8.4, -14.6 11.6', 1);
  craft.plate('2 12, -2 27, ~-7 16, -18.6 14, -10 12', { ...STEEL, bevel: 0.4 });
  craft.plate('12 4, 13 9, ~21 9, 23.6 4.4, ~19 6, 17 3', { ...STEEL, bevel: 0.4 });
  craft.plate('16 2, ~16 22, -6.6 33.6, ~0 20, -10.6 12.6, -12 2', { ...ARMOUR, camber: 0.9 });
  craft.livery('18 9, ~16 25, -7 35, -4.6 30, ~10 21, 12.6 9', JADE);
  craft.seam('8.6 16, 2 15.4, -5.6 17.6');
  craft.strip('5.6 18.6, ~3.6 22.4, -0.4 25.6', 0.8);
  for (const x of [3, 0, -3]) craft.seam(`${x + 1} 8.4, ${x} 12.4`, 0.8);
  craft.plate('21.4 0, ~19 6, 6 6.6, ~-8 6, -18 0', { ...ARMOUR, camber: 1.1 });
  craft.plate('16.6 0, ~14.6 3.8, 7 3.6, ~3 3, 1 0', COCKPIT);
  craft.strip('12 0, 6.4 0', 1.2);
  craft.livery('-4 0, -1 4, -4 4, -13 0', JADE);
  return craft.finishAsHull();
}

export const sprites = {
  manta: sprite(74, 72, paintManta, SPRITE_TARGETS.hull),
};
