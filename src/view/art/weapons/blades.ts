import type { Cell } from '../kit/cell.ts';
import { PLAYER_CYAN } from '../kit/color.ts';
import { Craft } from '../kit/craft.ts';
import { band, bearings, cog } from '../kit/figures.ts';
import { ARMOUR, type Material, STEEL, STRUCTURE } from '../kit/materials.ts';
import { disc, PIVOT, type Shape, shape, turn } from '../kit/shape.ts';

const EDGE: Material = { ...ARMOUR, bevel: 1.4, camber: 0.2 };

/** The orbiting three-tooth saw, 36 units across. It cuts clockwise. */
export function paintBlade(cell: Cell): ImageData {
  const craft = new Craft(cell, PLAYER_CYAN, 'free');
  for (const bearing of bearings(3)) {
    craft.plate(turn(shape('-2 -9, ~15 -13, 17.4 4.4, ~13 0, 8 3, 2 2'), bearing), EDGE);
    craft.strip(turn(shape('5 -7, ~11 -6.6, 14 -1.6'), bearing), 0.8);
  }
  craft.plate(disc(PIVOT, 7), STEEL);
  craft.plate(cog(6, 4, 5.4), STRUCTURE);
  craft.core(PIVOT, 2.4);
  return craft.finish();
}

/** The great twin-bladed boomerang, 84 units across. It cuts clockwise. */
export function paintScythe(cell: Cell): ImageData {
  const craft = new Craft(cell, 0x6dffd8, 'free');
  for (const bearing of bearings(2)) {
    const part = (source: string): Shape => turn(shape(source), bearing);
    craft.plate(part('12 -10, ~38 -20, 41 4, ~40 22, 21 35, ~34 18, 29 5, ~25 -3, 12 1'), {
      ...EDGE,
      bevel: 2.4,
    });
    craft.plate(
      part('0 -6, 13 -13, 20 -19, 21 -14, 31 -15, 30 -10, 36 -4, 36 5, ~29 -8, 14 -2, 0 5'),
      { ...STRUCTURE, color: 0x39456a, gloss: 0.8 },
    );
    craft.strip(part('36.6 7, ~36.4 18, 28 28'), 1);
    craft.strip(part('12 -6, 22 -9.4, 28 -8'), 1);
  }
  craft.plate(cog(4, 8, 12), EDGE);
  craft.plate(disc(PIVOT, 6), STRUCTURE);
  craft.core(PIVOT, 3.8);
  return craft.finish();
}

/** The charged ricochet puck, 24 units across. */
export function paintDisc(cell: Cell): ImageData {
  const craft = new Craft(cell, 0x7fb4ff, 'free');
  craft.plate(disc(PIVOT, 11), { ...STRUCTURE, rim: 1.2 });
  for (const bearing of bearings(4))
    craft.plate(band(8, 12, bearing - 28, bearing + 28), { ...ARMOUR, bevel: 0.5 });
  craft.strip('2.6 -5, -2.4 0.4, 2.4 -0.4, -2.6 5', 1.4);
  return craft.finish();
}
