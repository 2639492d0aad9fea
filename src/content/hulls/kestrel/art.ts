import { SPRITE_TARGETS } from '../../../engine/index.ts';
import type { Cell } from '../../../view/art/kit/cell.ts';
import { PLAYER_CYAN } from '../../../view/art/kit/color.ts';
import { Craft } from '../../../view/art/kit/craft.ts';
import { ARMOUR, COCKPIT, EXHAUST, STEEL, STRUCTURE } from '../../../view/art/kit/materials.ts';
import { sprite } from '../../../view/art/recipe.ts';
import { mixColor } from '../../../view/color.ts';

const STRIPE = mixColor(PLAYER_CYAN, 0x0a62d8, 0.45);

/** The swept-wing interceptor, with its surface map. Its nozzles end at (-25, ±6.5). */
function paintKestrel(cell: Cell): ImageData {
  const craft = new Craft(cell, PLAYER_CYAN);
  addWings(craft);
  addEngines(craft);
  addFuselage(craft);
  return craft.finishAsHull();
}

function addWings(craft: Craft): void {
  craft.plate('20 0, 9 6, -2 13, -13 19, -17.5 18, -15.5 11, -21 8, -23 2.5, -23 0', STRUCTURE);
  craft.plate('-9 11, -13 18.5, -19.4 19.4, -16.4 11.4', { ...STEEL, camber: 0.5 });
  craft.seam('-12 15, -17.6 15.4');
  craft.plate('19 2, 10.5 9.4, 7.4 10.2, 9 3', { ...STEEL, bevel: 0.5 });
  craft.plate('12 4, ~1 14.6, -14 21.4, -19.4 21.6, ~-14 16, -13 8', ARMOUR);
  craft.livery('-5.2 16.9, -8.8 18.9, -15.6 16.6, -14.2 13.8', STRIPE);
  craft.seam('-1.6 13.6, -5.6 11.6, -13 11.6');
  craft.plate('-4.5 21.6, -13 20, -20.5 20.4, -24.5 22.8, -13 23.2', { ...ARMOUR, bevel: 0.4 });
  craft.strip('-13.5 21.6, -19.5 21.8', 0.8);
}

function addEngines(craft: Craft): void {
  craft.plate('-17 8, -20 11.4, -28.6 14, -24 8.4', { ...STEEL, bevel: 0.4 });
  craft.plate('-18 3.6, -18 9.4, -25.4 8.9, -25.4 4.1', EXHAUST);
  craft.seam('-22.6 4, -22.6 9');
  craft.strip('-24.7 5, -24.7 8', 1);
  craft.plate('3.4 4.4, 1.6 8.6, -4 9.2, -4 4', STRUCTURE);
  craft.strip('2 5.8, 1.1 7.8', 0.8);
  craft.plate('0.4 4.4, -1 9, ~-11 11.2, -20.8 9.4, -20.8 3.6', { ...ARMOUR, camber: 1 });
  craft.seam('-16.6 3.8, -16.6 9.9');
  craft.strip('-6 7.1, -13.6 7.1', 0.9);
}

function addFuselage(craft: Craft): void {
  craft.plate('29.6 0, ~23 3.2, 12 4.4, ~2 5.6, -6 4, -16 2.8, -22.5 0', {
    ...ARMOUR,
    camber: 1.1,
  });
  craft.seam('22.4 -0.1, 21 3');
  craft.seam('-1 2, -3.6 4.4');
  craft.plate('-3 0, -5 1.7, -15 1.3, -27.5 0', { ...STRUCTURE, gloss: 0.7 });
  craft.strip('-6.4 0, -15 0', 0.7);
  craft.plate('18.4 0, ~14 3, 5 2.8, ~1.6 2.4, 0.4 0', STRUCTURE);
  craft.plate('17.2 0, ~13.5 2.3, 5.4 2.2, ~2.4 1.9, 1.6 0', COCKPIT);
  craft.strip('13 0, 6.5 0', 1.1);
}

export const sprites = {
  kestrel: sprite(64, 52, paintKestrel, SPRITE_TARGETS.hull),
};
