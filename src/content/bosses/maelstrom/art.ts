import { SPRITE_TARGETS } from '../../../engine/index.ts';
import { type Cell, magnify } from '../../../view/art/kit/cell.ts';
import { css, INK, WHITE } from '../../../view/art/kit/color.ts';
import { Craft } from '../../../view/art/kit/craft.ts';
import { bearings, limb } from '../../../view/art/kit/figures.ts';
import { paintRadial } from '../../../view/art/kit/glow.ts';
import { plating } from '../../../view/art/kit/materials.ts';
import { disc, PIVOT, type Point, polar, shape, trace, turn } from '../../../view/art/kit/shape.ts';
import { sprite } from '../../../view/art/recipe.ts';
import { mixColor } from '../../../view/color.ts';
import { maelstrom } from './rules.ts';

const ARMS = 5;
const SCALES = 7;

/** The vortex: five scaled spiral arms round a black core. Drawn at half scale. */
function paintMaelstrom(cell: Cell, color: number): ImageData {
  const craft = new Craft(magnify(cell, 2), color, 'free');
  const { panel, enamel } = plating(color);
  for (const bearing of bearings(ARMS)) addArm(craft, bearing, color);
  for (const bearing of bearings(ARMS * 2)) {
    craft.plate(turn(shape('12 -4, 17 -5, 21 1, 21.4 9, 16 5, 11 4'), bearing), {
      ...panel,
      color: 0x1a1c38,
      rim: 0.4,
    });
  }
  craft.plate(disc(PIVOT, 14.6), { ...enamel, bevel: 0, camber: 0 });
  craft.shine((pen) => {
    paintRadial(pen, PIVOT, 24, [
      [0.44, 0, 1],
      [0.51, mixColor(color, INK, 0.6), 1],
      [0.55, WHITE, 1],
      [0.6, color, 1],
      [0.68, color, 0.3],
      [1, color, 0],
    ]);
    for (const bearing of bearings(ARMS)) {
      pen.fillStyle = css(color, 0.4);
      pen.fill(trace([turn(limb(shape('12.6 0.1, ~9 8, 0 5'), 1.6, 0.1), bearing)]));
    }
  });
  return craft.finish();
}

function addArm(craft: Craft, bearing: number, color: number): void {
  const { shell, enamel } = plating(color);
  const along = (share: number, offset = 0): Point =>
    polar(17 + 34 * share ** 0.9 + offset, bearing + 96 * share);
  craft.plate(
    [along(0.8, 2), along(0.92, 1.6), along(1.06, -1), along(0.92, -1.6), along(0.8, -3)],
    { ...enamel, bevel: 3, camber: 0 },
  );
  for (let index = SCALES - 1; index >= 0; index--) {
    const from = index * 0.12;
    const to = from + 0.16;
    const half = 7 - index * 0.58;
    craft.plate(
      [along(from + 0.02, half - 1), along(to + 0.02, half + 3), along(to - 0.03, half - 1)],
      { ...enamel, bevel: 0.3 },
    );
    craft.plate(
      [
        along(from, half),
        along(to - 0.02, half),
        along(to + 0.01),
        along(to - 0.01, -half),
        along(from, -half),
      ],
      { ...shell, color: mixColor(0x10142c, color, 0.06), rim: 0.55 },
    );
    if (index > 0) craft.core(along(from + 0.095), half * (index % 2 === 0 ? 0.14 : 0.3));
  }
}

/** A sickle that has broken off an arm. */
function paintFang(cell: Cell, color: number): ImageData {
  const craft = new Craft(magnify(cell, 2), color, 'free');
  craft.plate('-14 7, ~-8 -14, 15 -3, ~-1 -5, -6 8, -9 4', { ...plating(color).shell, rim: 0.7 });
  craft.core({ x: -6, y: -1.6 }, 1.5);
  return craft.finish();
}

export const sprites = {
  maelstromFang: sprite(68, 42, (cell) => paintFang(cell, maelstrom.color), SPRITE_TARGETS.boss),
  maelstrom: sprite(224, 224, (cell) => paintMaelstrom(cell, maelstrom.color), SPRITE_TARGETS.boss),
};
