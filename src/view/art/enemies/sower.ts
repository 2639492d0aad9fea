import type { Cell } from '../kit/cell.ts';
import { Craft } from '../kit/craft.ts';
import { HOLLOW, plating } from '../kit/materials.ts';
import { move, shape } from '../kit/shape.ts';

/** The mine-layer: a long segmented grub with an open hatch at its rear. */
export function paintSower(cell: Cell, color: number): ImageData {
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
