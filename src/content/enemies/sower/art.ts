import type { Cell } from '../../../view/art/kit/cell.ts';
import { Craft } from '../../../view/art/kit/craft.ts';
import { band } from '../../../view/art/kit/figures.ts';
import { HOLLOW, plating } from '../../../view/art/kit/materials.ts';
import { move, shape, turn } from '../../../view/art/kit/shape.ts';
import { sprite } from '../../../view/art/recipe.ts';
import { sower } from './rules.ts';

/** The sower's mine, 26 units across: a dark, spiked collar. Its centre is empty out to 4 units. */
function paintEnemyMine(cell: Cell, color: number): ImageData {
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

/** The mine-layer: a long segmented grub with an open hatch at its rear. */
function paintSower(cell: Cell, color: number): ImageData {
  const craft = new Craft(cell, color);
  const { shell, panel, enamel } = plating(color);
  craft.plate('-16 0, -16 7, -28 5.4, -28 0', HOLLOW);
  craft.core({ x: -24.6, y: 0 }, 2.8);
  craft.plate('-17 5, -17 9.6, -27 13, -33 10.6, -26 6', enamel);
  craft.seam('-23 6.6, -24.6 11.6', 0.6);
  for (const [x, width] of [
    [-13, 11],
    [-2.6, 12],
    [7.8, 11],
  ] as const) {
    const at = { x, y: 0 };
    craft.plate(
      move(shape(`2 ${width - 3}, -1 ${width + 3.4}, -4.6 ${width + 3.8}, -3 ${width - 3}`), at),
      { ...panel, bevel: 0.4 },
    );
    craft.plate(move(shape(`6 0, 5 ${width - 4}, 1 ${width}, -5 ${width}, -6.6 0`), at), {
      ...shell,
      rim: 1.1,
    });
    craft.core({ x: x - 1.2, y: width - 5.2 }, 1.5);
    craft.plate(move(shape('4 0, 2 2.6, -5 2.2, -8 0'), at), panel);
  }
  craft.plate('29 0, ~28 7, 19 9, 12.6 8.4, 12 0', { ...shell, rim: 1.3 });
  craft.plate('21 0, 19.6 5.6, 14.6 6, 14.2 0', panel);
  craft.strip('23.4 -3, ~25.4 0, 23.4 3', 1.2);
  return craft.finish();
}

export const sprites = {
  sower: sprite(70, 36, (cell) => paintSower(cell, sower.color)),
  enemyMine: sprite(32, 32, (cell) => paintEnemyMine(cell, sower.color)),
};
