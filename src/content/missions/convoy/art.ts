import { SPRITE_TARGETS } from '../../../engine/index.ts';
import { GOAL_COLOR } from '../../../game/missions/kit.ts';
import { type Cell, magnify } from '../../../view/art/kit/cell.ts';
import { MISSION_GREEN } from '../../../view/art/kit/color.ts';
import { Craft } from '../../../view/art/kit/craft.ts';
import { slab } from '../../../view/art/kit/figures.ts';
import { nozzle } from '../../../view/art/kit/fittings.ts';
import { ARMOUR, CANOPY, STEEL, STRUCTURE } from '../../../view/art/kit/materials.ts';
import { sprite } from '../../../view/art/recipe.ts';

const CARGO = [0x2c9a88, 0xc8842c, 0x3c68b8, 0xb8c4d8];

/** A hauler with two rows of containers, 156 units long. */
function paintFreighter(cell: Cell): ImageData {
  const craft = new Craft(magnify(cell, 1.3), GOAL_COLOR);
  craft.plate(slab(-44, -22, 30, 22, 4), STRUCTURE);
  for (const y of [0, 15]) nozzle(craft, { x: -60, y }, 6);
  craft.plate('-32 0, -32 20, -38 27, -47 24, -49 12, -49 0', ARMOUR);
  craft.livery(slab(-43, 0, -39, 24), MISSION_GREEN);
  for (const [i, color] of CARGO.entries()) {
    const left = -30 + 14.4 * i;
    craft.plate(slab(left, 6, left + 13, 31, 1.4), { ...STEEL, color, camber: 0.35 });
    for (const rib of [3.4, 6.5, 9.6]) craft.seam(`${left + rib} 9, ${left + rib} 28`, 0.35);
    craft.plate(slab(left + 4, 29, left + 9, 33), STEEL);
  }
  craft.plate(slab(-36, -5, 34, 5), STEEL);
  for (const x of [-26, -12, 2, 16]) craft.strip(`${x} 0, ${x + 7} 0`, 1.2);
  craft.plate('60 0, 57 8, ~48 21, 35 24, 28 20, 28 0', ARMOUR);
  craft.livery('31 0, 35 0, 35 23, 31 21.6', MISSION_GREEN);
  craft.seam('38 14, 52 14');
  craft.plate('54 0, 52 6, 45 10, 42 9, 45 0', CANOPY);
  craft.core({ x: 38, y: 20 }, 1.4);
  craft.core({ x: -40, y: 23 }, 1.4);
  return craft.finish();
}

export const sprites = {
  freighter: sprite(164, 92, paintFreighter, SPRITE_TARGETS.soft),
};
