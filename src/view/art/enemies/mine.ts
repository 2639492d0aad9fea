import type { Cell } from '../kit/cell.ts';
import { Craft } from '../kit/craft.ts';
import { band } from '../kit/figures.ts';
import { plating } from '../kit/materials.ts';
import { shape, turn } from '../kit/shape.ts';

/** The sower's mine, 26 units across: a dark, spiked collar. Its centre is empty out to 4 units. */
export function paintEnemyMine(cell: Cell, color: number): ImageData {
  const craft = new Craft(cell, color);
  const { shell, panel } = plating(color);
  for (const bearing of [0, 60, 120, 180]) {
    craft.plate(turn(shape('13.6 0, 8 2.6, 6 0'), bearing), { ...shell, rim: 1.1 });
  }
  craft.plate(band(5, 9, -20, 200), panel);
  for (const bearing of [30, 90, 150])
    craft.plate(band(5, 9.6, bearing - 11, bearing + 11), { ...shell, rim: 0.5 });
  return craft.finish();
}
