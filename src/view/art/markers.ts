import type { Cell } from './kit/cell.ts';
import { GOLD, WHITE } from './kit/color.ts';
import { Craft } from './kit/craft.ts';
import { polygon } from './kit/figures.ts';
import { ARMOUR, BRASS, HOLLOW, STRUCTURE } from './kit/materials.ts';
import { disc, PIVOT, shape, turn } from './kit/shape.ts';
import { paintSign } from './kit/sign.ts';
import { sprite } from './recipe.ts';

/** The buoy that stands round an event ring, 26 units across. Its emitter faces +x. */
function paintRingBuoy(cell: Cell): ImageData {
  const craft = new Craft(cell, GOLD);
  craft.plate('-4 0, -4 1.6, -12.6 1, -12.6 0', STRUCTURE);
  craft.plate(turn(shape('11.4 0, 12.6 5.4, 9 6.4, 7.6 1.8, 4 1.6, 4 0'), 100), ARMOUR);
  craft.strip(turn(shape('10.4 -3.6, 9.8 0, 10.4 3.6'), 100), 1.1);
  craft.plate('13.4 0, 6 4.2, 3 0', BRASS);
  craft.plate(disc(PIVOT, 7.4), ARMOUR);
  craft.plate(disc(PIVOT, 5.4), STRUCTURE);
  craft.core(PIVOT, 3.9);
  craft.core({ x: -11.4, y: 0 }, 1);
  return craft.finish();
}

/** The chevron at the screen's edge, 30 units across. White, to be tinted. */
function paintArrow(cell: Cell): ImageData {
  const craft = new Craft(cell, WHITE);
  const face = { ...ARMOUR, color: WHITE, camber: 0.1, rim: 0.8 };
  craft.plate('-2.4 0, -10 7.4, -13.6 7.4, -8.4 0', face);
  craft.plate('14 0, -1 14, -9 14, 2 0', face);
  return craft.finish();
}

/** The radius of the `medallion` sprite, in world units. */
export const MEDALLION_RADIUS = 30;

/** The dark disc on which a marker's icon stands. Its rim is white, to be tinted. */
function paintMedallion(cell: Cell): ImageData {
  const craft = new Craft(cell, WHITE);
  craft.plate(polygon(40, MEDALLION_RADIUS), { ...ARMOUR, color: WHITE, camber: 0.2, rim: 0.8 });
  craft.plate(polygon(40, 26.4), { ...HOLLOW, color: 0x141a2c, gloss: 0 });
  return craft.finish();
}

/** A warning triangle, 32 units across. White, to be tinted. */
function paintAlert(cell: Cell): ImageData {
  return paintSign(cell, [
    shape('-1.6 -13.6, 1.6 -13.6, 16 11, 14.4 13.6, -14.4 13.6, -16 11'),
    shape('-2.2 -5.6, 2.2 -5.6, 1.4 4.6, -1.4 4.6'),
    disc({ x: 0, y: 8.8 }, 2.1),
  ]);
}

/** The length of the `bar` sprite, in world units. */
export const BAR_LENGTH = 44;

/** A slanted bar. White, to be tinted. */
function paintBar(cell: Cell): ImageData {
  const end = BAR_LENGTH / 2;
  return paintSign(cell, [shape(`${1.5 - end} -2.4, ${end} -2.4, ${end - 1.5} 2.4, ${-end} 2.4`)]);
}

/** Buoys, arrows, warnings and bars. */
export const MARKER_SPRITES = {
  ringBuoy: sprite(32, 32, paintRingBuoy),
  arrow: sprite(32, 32, paintArrow),
  medallion: sprite(66, 66, paintMedallion),
  alert: sprite(37, 34, paintAlert),
  bar: sprite(50, 10, paintBar),
};
