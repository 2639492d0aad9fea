import { SPRITE_TARGETS } from '../../../engine/index.ts';
import { type Cell, magnify } from '../../../view/art/kit/cell.ts';
import { INK } from '../../../view/art/kit/color.ts';
import { Craft } from '../../../view/art/kit/craft.ts';
import { bearings, cog, limb } from '../../../view/art/kit/figures.ts';
import { HOLLOW, plating } from '../../../view/art/kit/materials.ts';
import { disc, move, polar, shape } from '../../../view/art/kit/shape.ts';
import { sprite } from '../../../view/art/recipe.ts';
import { mixColor } from '../../../view/color.ts';
import { matriarch } from './rules.ts';

/** Each thigh's hip and knee. */
export const THIGHS = ['12 7, 21 27', '6 8, 6 34', '0 8, -12 35'].map(shape);
/** Each egg sac's x, y and radius. */
const SACS = [
  [-42, 16, 5],
  [-35, 28, 4.4],
  [-33, 20.6, 6.2],
  [-23, 29, 5.2],
  [-21, 21, 7],
  [-11, 19, 5],
] as const;

/** The hive queen: mandibles, six thighs, and an abdomen hung with egg sacs. Drawn at half scale. */
function paintMatriarch(cell: Cell, color: number): ImageData {
  const craft = new Craft(magnify(cell, 2), color);
  addThighs(craft, color);
  addAbdomen(craft, color);
  addHead(craft, color);
  addThorax(craft, color);
  return craft.finish();
}

function addThighs(craft: Craft, color: number): void {
  const { panel, enamel } = plating(color);
  for (const thigh of THIGHS) {
    craft.plate(limb(thigh, 6, 3.6), { ...panel, rim: 0.35 });
    craft.plate(move(cog(5, 2.8, 4.4), thigh[1]!), { ...enamel, color: mixColor(color, INK, 0.5) });
    craft.core(thigh[1]!, 1.1);
  }
}

/** A barbed shin, with its knee toward -x. */
function paintShin(cell: Cell, color: number): ImageData {
  const craft = new Craft(magnify(cell, 2), color, 'free');
  const { shell, enamel } = plating(color);
  for (const x of [-9, -3, 3]) craft.plate(move(shape('-2 1, 3 6, 2 1'), { x, y: 1.5 }), enamel);
  craft.plate(limb(shape('-17 0.1, ~2 6, 17 -5'), 6, 0.4), { ...shell, rim: 0.7 });
  return craft.finish();
}

/** A veined wing, with its root toward -x. */
function paintWing(cell: Cell, color: number): ImageData {
  const craft = new Craft(magnify(cell, 2), color, 'free');
  craft.plate('-30 0.1, ~8 -15, 30 -5, 22 1, 24 7, 12 6, 10 12, ~-10 10, -30 0.2', {
    ...plating(color).enamel,
    color: mixColor(color, INK, 0.72),
    camber: 0.2,
    gloss: 1,
    rim: 0.6,
  });
  for (const tip of ['28 -5', '22 6', '10 10']) craft.strip(`-26 0.1, ~0 -2, ${tip}`, 0.45);
  return craft.finish();
}

function addAbdomen(craft: Craft, color: number): void {
  const { shell, panel, enamel } = plating(color);
  const membrane = { ...enamel, color: mixColor(color, INK, 0.42), camber: 1.5, gloss: 1 };
  for (const [x, y, radius] of SACS) {
    craft.plate(disc({ x, y }, radius), membrane);
    const yolk = { x: x - 0.4, y: y + 0.8 };
    for (const bearing of bearings(5, x * 9)) {
      craft.seam(
        move(
          [
            polar(radius * 0.3, bearing),
            polar(radius * 0.62, bearing + 22),
            polar(radius * 0.85, bearing + 26),
          ],
          yolk,
        ),
        0.3,
      );
    }
    craft.core(yolk, radius * 0.36);
  }
  craft.plate('-42 0, -44 3.4, -57 0', { ...enamel, bevel: 4, camber: 0 });
  for (const [x, width] of [
    [-40, 9],
    [-32, 14],
    [-23, 16.4],
    [-14, 15],
  ] as const) {
    const at = { x, y: 0 };
    craft.plate(
      move(
        shape(`9 0, 8 ${width - 4}, 2 ${width}, -5 ${width + 0.6}, -3.6 ${width / 2}, -7.6 0`),
        at,
      ),
      { ...shell, rim: 0.7 },
    );
    craft.strip(move(shape(`-0.6 ${width - 3}, 0 ${width / 2 + 0.6}`), at), 0.8);
    craft.plate(move(shape('6 0, 3 4.4, -2 4, -8.6 0'), at), { ...panel, bevel: 4, camber: 0.2 });
  }
}

function addHead(craft: Craft, color: number): void {
  const { shell, panel, enamel } = plating(color);
  craft.plate(limb(shape('33 3, ~40 6, 44 2'), 3, 0.4), enamel);
  craft.plate('28 7, 28 13, ~48 24, 57 3.6, 50 9.6, 48 6.6, 45 11.6, 42 8.6, 39 12, 35 8', {
    ...shell,
    rim: 0.8,
  });
  craft.plate('35 14.4, ~50 20, 57 3.6, ~48 16, 36 12.6', { ...enamel, bevel: 0.4 });
  craft.plate('28 6, 22 19, 15 22, 19 13, 17 5', { ...enamel, color: mixColor(color, INK, 0.4) });
  craft.plate('38 0, 35.6 6.6, 28 11.6, 20 9, 16 0', { ...shell, rim: 0.8 });
  craft.plate('37 0, 28 3.4, 20 5, 17 0', panel);
  craft.core({ x: 28.4, y: 7 }, 2);
  craft.core({ x: 33, y: 4.4 }, 1.2);
}

function addThorax(craft: Craft, color: number): void {
  const { shell, panel, enamel } = plating(color);
  const heart = { x: 4, y: 0 };
  craft.plate('19 0, 16 9, 6 16, -4 15, -11 18, -8 8, -11 0', { ...shell, rim: 0.9 });
  craft.plate('14 8, 5.6 13.6, -6 13.4, -4 8, 4 6', panel);
  craft.seam('4.6 9, 4.6 13.6', 0.5);
  craft.plate(move(cog(8, 7, 10), heart), { ...enamel, color: mixColor(color, INK, 0.35) });
  craft.plate(disc(heart, 6.4), HOLLOW);
  craft.core(heart, 4.6);
}

export const sprites = {
  matriarchShin: sprite(80, 44, (cell) => paintShin(cell, matriarch.color), SPRITE_TARGETS.boss),
  matriarchWing: sprite(130, 58, (cell) => paintWing(cell, matriarch.color), SPRITE_TARGETS.cloud),
  matriarch: sprite(236, 168, (cell) => paintMatriarch(cell, matriarch.color), SPRITE_TARGETS.boss),
};
