import type { Cell } from '../kit/cell.ts';
import { GOLD, WHITE } from '../kit/color.ts';
import { Craft } from '../kit/craft.ts';
import { ARMOUR, BRASS, STEEL, STRUCTURE } from '../kit/materials.ts';
import { disc, PIVOT, polar, shape, turn } from '../kit/shape.ts';

const HOT = 0xffb347;
const VIOLET = 0xb48cff;

/** The scatter gun's hot steel flechette, 12 units long. */
export function paintPellet(cell: Cell): ImageData {
  const craft = new Craft(cell, HOT);
  craft.plate('-1 0, -4 2.4, -6 2.6, -4.8 0', { ...STEEL, bevel: 0.3 });
  craft.plate('6.2 0, 0.6 2, 1 0.9, -4.6 0.8, -4.6 0', {
    ...ARMOUR,
    color: HOT,
    bevel: 0.3,
    rim: 0.5,
  });
  craft.strip('0 0, 4 0', 0.9);
  return craft.finish();
}

/** The rail gun's finned sabot, 48 units long. */
export function paintRailSlug(cell: Cell): ImageData {
  const craft = new Craft(cell, VIOLET);
  const fin = { ...ARMOUR, color: VIOLET, bevel: 0.4 };
  craft.plate('-12 1, -20 6, -24 6.2, -21.6 1', fin);
  craft.plate('9 1, 10 4.6, 4 3.4, -2 5, -7 1', fin);
  craft.plate('24 0, 13 2.6, -22 2.2, -22 0', { ...ARMOUR, color: WHITE, bevel: 0.3, camber: 0.4 });
  for (const x of [2, -2]) craft.plate(`${x} 0, ${x} 3, ${x - 1.6} 3, ${x - 1.6} 0`, STEEL);
  craft.strip('-20 0, -13 0', 0.8);
  craft.strip('5 0, 10 0', 0.8);
  return craft.finish();
}

/** The flak cannon's stubby shell, 18 units long. */
export function paintFlakShell(cell: Cell): ImageData {
  const craft = new Craft(cell, HOT);
  const brass = { ...ARMOUR, color: 0xe6a93c, bevel: 0.4 };
  craft.plate('9 0, ~7 4, 1 4.2, -2 4.2, -2 0', ARMOUR);
  craft.plate('0 0, 0 4.4, -7.4 4.4, -7.4 0', brass);
  craft.plate('-7 0, -7 5.2, -9 5.2, -9 0', STEEL);
  craft.strip('0.6 -3.2, 0.6 3.2', 1);
  craft.seam('-4 -4, -4 4');
  craft.core({ x: 6.4, y: 0 }, 1.1);
  return craft.finish();
}

/** A finned bomb, 26 units long. */
export function paintBomb(cell: Cell): ImageData {
  const craft = new Craft(cell, HOT);
  craft.plate('-3 0, -8.6 6.4, -13 6.4, -13 3, -11 0', {
    ...ARMOUR,
    color: HOT,
    bevel: 0.4,
    camber: 0.3,
  });
  craft.plate('13 0, ~12.6 6.4, 4 6.4, ~-2 6, -9 1.6, -12 1.2, -12 0', { ...STEEL, camber: 1.1 });
  craft.livery('8 0, 8 7, 2 7, 2 0', 0x222a40);
  craft.strip('5 -4.8, 5 4.8', 1.2);
  craft.seam('-2.4 -4.6, -2.4 4.6');
  craft.core({ x: 11, y: 0 }, 1.2);
  return craft.finish();
}

/** A strapped bundle of bomblets, 30 units long. */
export function paintCluster(cell: Cell): ImageData {
  const craft = new Craft(cell, GOLD);
  craft.plate('-4 0, -11 8, -15 8, -13 0', { ...STEEL, bevel: 0.4 });
  craft.plate(disc(PIVOT, 9), STRUCTURE);
  for (const bearing of [0, 60, 120, 180]) {
    const at = polar(9.4, bearing);
    craft.plate(turn(shape('15.2 0, 15.2 1.3, 12 1.3, 12 0'), bearing), {
      ...BRASS,
      bevel: 0.3,
    });
    craft.plate(disc(at, 4.4), { ...ARMOUR, bevel: 0.3, camber: 1.4, gloss: 1 });
    craft.core(polar(10.4, bearing), 1.3);
  }
  craft.plate(disc(PIVOT, 5), { ...BRASS, bevel: 0.5 });
  craft.core(PIVOT, 2.2);
  return craft.finish();
}
