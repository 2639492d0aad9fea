import type { Cell } from '../kit/cell.ts';
import { GOLD } from '../kit/color.ts';
import { Craft } from '../kit/craft.ts';
import { ARMOUR, BRASS, crystal, STRUCTURE } from '../kit/materials.ts';
import { disc, PIVOT, shape, turn } from '../kit/shape.ts';

const TEAL = 0x2ff0c8;

/** The player's mine, 24 units across: a white three-lobed puck. */
export function paintMine(cell: Cell): ImageData {
  const craft = new Craft(cell, TEAL);
  craft.plate(disc(PIVOT, 8.6), { ...STRUCTURE, rim: 0.9 });
  for (const bearing of [0, 120]) {
    craft.plate(turn(shape('12 0, 11.4 3.4, 6 5.4, 3 0'), bearing), ARMOUR);
    craft.strip(turn(shape('9.2 -1.6, 9.2 1.6'), bearing), 0.9);
  }
  craft.plate(disc(PIVOT, 5.4), ARMOUR);
  craft.core(PIVOT, 3);
  return craft.finish();
}

/** The beam's golden focusing emitter, 34 units long. */
export function paintLens(cell: Cell): ImageData {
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

/** A white-gold crystal, 40 units long. */
export function paintCorona(cell: Cell): ImageData {
  const craft = new Craft(cell, 0xffe08a);
  craft.plate(turn(shape('17 0, 9 3.4, 0 0'), 138), crystal(GOLD));
  craft.plate(turn(shape('15 0, 8 3.6, 0 0'), 62), crystal(GOLD));
  craft.plate('20 0, 5 6.4, -7 5.4, -20 0', crystal(0xfff6dc));
  craft.strip('-12 0, 13 0', 0.6);
  craft.core(PIVOT, 2.6);
  return craft.finish();
}
