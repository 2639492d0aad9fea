import { SPRITE_TARGETS } from '../../../engine/index.ts';
import type { Cell } from '../../../view/art/kit/cell.ts';
import { PLAYER_CYAN } from '../../../view/art/kit/color.ts';
import { Craft } from '../../../view/art/kit/craft.ts';
import { ARMOUR, COCKPIT, EXHAUST, STEEL, STRUCTURE } from '../../../view/art/kit/materials.ts';
import { disc } from '../../../view/art/kit/shape.ts';
import { sprite } from '../../../view/art/recipe.ts';

const YELLOW = 0xffcb21;

/** The twin-boom gunship, with its surface map. Its nozzles end at (-28, ±18). */
function paintHarrier(cell: Cell): ImageData {
  const craft = new Craft(cell, PLAYER_CYAN);
  const gun = { ...STRUCTURE, color: 0x4a5674, camber: 1.1, gloss: 0.9, bevel: 0.3 };
  craft.plate('-19.6 0, -18.6 17, -23.4 17, -23.4 0', { ...STEEL, bevel: 0.5 });
  craft.livery('-18 0, -18 4, -24 4, -24 0', YELLOW);
  craft.plate('8 23.2, 17 23.4, 17 25.4, 8 25.6', gun);
  craft.plate('12 5.8, 29.4 6, 29.4 8.2, 12 8.4', gun);
  craft.plate('25 5.4, 28 5.4, 28 8.8, 25 8.8', { ...STEEL, bevel: 0.3 });
  craft.plate('10 0, 8.6 12, 5.4 24, -2.4 24, -5.6 12, -5.6 0', { ...ARMOUR, camber: 0.6 });
  craft.livery('11 10.6, 10 13.6, -7 13.6, -7 10.6', YELLOW);
  craft.plate('17.4 5, 17.4 9, 14 10, 2 9.6, 2 5', STEEL);
  craft.plate('11 22.6, 11 26, 7 27, -4 26.4, -6 22.6', { ...STEEL, bevel: 0.5 });
  craft.plate('-17 19, -23 24, -29 24.6, -25 19', { ...ARMOUR, color: YELLOW, bevel: 0.4 });
  craft.plate('-22 15, -22 21, -28.4 20.6, -28.4 15.4', EXHAUST);
  craft.strip('-27.6 16.6, -27.6 19.4', 1);
  craft.plate(
    '14 18, ~11 21.8, 2 21.6, -12 20.2, -24.4 20.8, -24.4 15.2, -12 15.8, 2 14.4, ~11 14.2, 13.9 17.9',
    { ...ARMOUR, camber: 1 },
  );
  craft.seam('-12 15.8, -12 20.2');
  craft.strip('5 18, -6 18', 0.9);
  craft.plate('23 0, ~21 4.6, 10 5, -4 5, -11 2.4, -11 0', { ...ARMOUR, camber: 1.1 });
  craft.plate('19.4 0, ~17.6 3, 11 3, 6 2.4, 5 0', COCKPIT);
  craft.strip('15 0, 9.4 0', 1.1);
  craft.plate(disc({ x: -2.4, y: 0 }, 3.2), STRUCTURE);
  craft.core({ x: -2.4, y: 0 }, 1.4);
  return craft.finishAsHull();
}

export const sprites = {
  harrier: sprite(64, 58, paintHarrier, SPRITE_TARGETS.hull),
};
