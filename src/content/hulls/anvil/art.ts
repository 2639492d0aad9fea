import { SPRITE_TARGETS } from '../../../engine/index.ts';
import type { Cell } from '../../../view/art/kit/cell.ts';
import { PLAYER_CYAN } from '../../../view/art/kit/color.ts';
import { Craft } from '../../../view/art/kit/craft.ts';
import { ARMOUR, COCKPIT, EXHAUST, STEEL, STRUCTURE } from '../../../view/art/kit/materials.ts';
import { sprite } from '../../../view/art/recipe.ts';

const ORANGE = 0xff921e;

/** The heavy ram, with its surface map. Its nozzles end at (-28, 0) and (-27, ±14). */
function paintAnvil(cell: Cell): ImageData {
  const craft = new Craft(cell, PLAYER_CYAN);
  addEngines(craft);
  addBody(craft);
  addProw(craft);
  return craft.finishAsHull();
}

function addEngines(craft: Craft): void {
  craft.plate('16 0, 14 7, -8 7, -12 16, -22 16, -22 0', STRUCTURE);
  craft.plate('-20 0, -20 5.4, -28.4 4.6, -28.4 0', EXHAUST);
  craft.strip('-27.5 -3, -27.5 3', 1.1);
  craft.plate('-20 9.6, -20 18.4, -27.4 17.8, -27.4 10.2', EXHAUST);
  craft.strip('-26.5 11.6, -26.5 16.4', 1.1);
  craft.plate('-13 17, -17 22, -28.6 22.6, -24 17', { ...STEEL, bevel: 0.5 });
  craft.plate('-5 9, -7 15, -11 19, -22.6 19, -22.6 9', { ...ARMOUR, camber: 0.9 });
  craft.livery('-16 8, -16 20, -19.6 20, -19.6 8', ORANGE);
  craft.strip('-9.6 13.6, -13.6 13.6', 1);
}

function addBody(craft: Craft): void {
  craft.plate('16 0, 15 5, 4 8.6, -14 7.6, -23 5.4, -23 0', { ...ARMOUR, camber: 0.9 });
  for (const x of [-12, -15, -18]) craft.seam(`${x} -3.4, ${x} 3.4`, 1);
  craft.plate('8.6 0, 6 4.6, -4 4.6, -7.4 2.6, -7.4 0', STRUCTURE);
  craft.plate('7.2 0, 5.2 3.5, -3.6 3.5, -6 2, -6 0', COCKPIT);
  craft.strip('2.6 0, -2.4 0', 1.3);
}

function addProw(craft: Craft): void {
  craft.plate('34 0, 32.4 10.4, 16.4 27.6, 7 27.6, 9 20, 14 9, 14 0', {
    ...STEEL,
    bevel: 1.8,
    camber: 0.3,
  });
  craft.plate('26.6 11, 14.6 24.6, 5.6 25, 7.6 19, 12 9', { ...ARMOUR, bevel: 1.1, camber: 0.4 });
  craft.livery('24 14.6, 21.6 17.4, 8.6 15, 10.4 11.8', ORANGE);
  craft.livery('19.4 20, 17 22.6, 5 20.6, 7.2 17.6', ORANGE);
  craft.plate('30 0, 28.4 8.6, 12.6 7, 11 0', { ...ARMOUR, bevel: 1.4, camber: 0.4 });
  craft.plate('35 0, 28 2.6, 14 1.8, 14 0', { ...ARMOUR, color: ORANGE, bevel: 3, camber: 0 });
  craft.strip('28.6 11.6, 17 24.4', 0.8);
}

export const sprites = {
  anvil: sprite(74, 60, paintAnvil, SPRITE_TARGETS.hull),
};
