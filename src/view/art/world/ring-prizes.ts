// The emblems that show what a star ring holds.

import { SITES } from '../../../content/index.ts';
import type { Cell } from '../kit/cell.ts';
import { GOLD, PLAYER_CYAN } from '../kit/color.ts';
import { Craft } from '../kit/craft.ts';
import { band, bearings, cog, polygon } from '../kit/figures.ts';
import { ARMOUR, BRASS, STRUCTURE } from '../kit/materials.ts';
import { disc, PIVOT, polar } from '../kit/shape.ts';

function medal(cell: Cell): Craft {
  const craft = new Craft(cell, SITES.event.color, 'free');
  craft.plate(polygon(6, 28, 30), { ...BRASS, bevel: 1.6 });
  craft.plate(polygon(6, 23, 30), STRUCTURE);
  return craft;
}

/** The emblem of a level: chevrons that point up, 56 units across. */
export function paintLevelPrize(cell: Cell): ImageData {
  const craft = medal(cell);
  for (const y of [-16, -4])
    craft.plate(`0 ${y}, 13 ${y + 11}, 13 ${y + 18}, 0 ${y + 7.5}, -13 ${y + 18}, -13 ${y + 11}`, {
      ...ARMOUR,
      color: 0x7dffe0,
      rim: 0.5,
    });
  return craft.finish();
}

/** The emblem of a purge: a blast, 56 units across. */
export function paintPurgePrize(cell: Cell): ImageData {
  const craft = medal(cell);
  craft.plate(cog(12, 9, 19), { ...ARMOUR, color: 0xffe9b0, rim: 0.4 });
  craft.core(PIVOT, 6);
  return craft.finish();
}

/** The wheel of fortune, 56 units across. */
export function paintWheelPrize(cell: Cell): ImageData {
  const craft = new Craft(cell, SITES.event.color, 'free');
  const colors = [PLAYER_CYAN, 0xf4f0ff, 0xb070ff, GOLD];
  craft.plate(polygon(32, 27), BRASS);
  for (const [i, bearing] of bearings(8).entries()) {
    craft.plate(band(4, 22, bearing, bearing + 45), {
      ...ARMOUR,
      color: colors[i % colors.length]!,
      camber: 0.3,
    });
    craft.core(polar(24.4, bearing), 1.3);
  }
  craft.plate(disc(PIVOT, 6), BRASS);
  return craft.finish();
}
