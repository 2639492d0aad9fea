import type { Cell } from '../../../view/art/kit/cell.ts';
import { INK, WHITE } from '../../../view/art/kit/color.ts';
import { Craft } from '../../../view/art/kit/craft.ts';
import { bearings } from '../../../view/art/kit/figures.ts';
import { paintRadial } from '../../../view/art/kit/glow.ts';
import { HOLLOW, plating } from '../../../view/art/kit/materials.ts';
import { disc, PIVOT, shape, turn } from '../../../view/art/kit/shape.ts';
import { sprite } from '../../../view/art/recipe.ts';
import { mixColor } from '../../../view/color.ts';
import { wraith } from './rules.ts';

/** The teleporter: three tattered blades round one eye, which thin to mist at their ends. */
function paintWraith(cell: Cell, color: number): ImageData {
  const craft = new Craft(cell, color, 'free');
  const { shell, enamel } = plating(color);
  const shroud = shape(
    '0 -4.6, ~13 -9, 17 -1, ~20 5, 17 13.6, ~16.6 7, 13.8 3, 12 10, 10 2.6, 7.6 6, 6 2, 2 4',
  );
  const edge = shape('3 -4.6, ~12 -10.6, 22.6 -4, ~17 -3.6, 18 4, ~13 -5, 5 -2');
  for (const bearing of bearings(3)) {
    craft.plate(turn(shroud, bearing), { ...shell, color: mixColor(INK, color, 0.36), rim: 0.6 });
    craft.plate(turn(edge, bearing), {
      ...enamel,
      color: mixColor(color, WHITE, 0.4),
      bevel: 0.3,
      rim: 0.3,
    });
  }
  craft.plate(disc(PIVOT, 5.8), { ...HOLLOW, rim: 0.7 });
  craft.core(PIVOT, 3);
  craft.shine((pen) => {
    pen.globalCompositeOperation = 'destination-out';
    paintRadial(pen, PIVOT, 25, [
      [0.45, INK, 0],
      [1, INK, 0.45],
    ]);
  });
  return craft.finish();
}

export const sprites = {
  wraith: sprite(50, 50, (cell) => paintWraith(cell, wraith.color)),
};
