import { SPRITE_TARGETS } from '../../../engine/index.ts';
import { type Cell, magnify } from '../../../view/art/kit/cell.ts';
import { INK } from '../../../view/art/kit/color.ts';
import { Craft } from '../../../view/art/kit/craft.ts';
import { limb } from '../../../view/art/kit/figures.ts';
import { HOLLOW, type Material, plating } from '../../../view/art/kit/materials.ts';
import { disc, type Point, polar, shape } from '../../../view/art/kit/shape.ts';
import { sprite } from '../../../view/art/recipe.ts';
import { mixColor } from '../../../view/color.ts';
import { nautilus } from './rules.ts';

const CHAMBERS = 36;
const PEARL: Material = { color: 0xe9dcd8, bevel: 0.5, camber: 0.3, gloss: 0.9, metal: 0, rim: 0 };

/** A point of the shell: `share` of the way out along its two turns, and `out` of the way across the whorl. */
function onShell(share: number, out: number): Point {
  const { x, y } = polar(52 * 0.15 ** (1 - share) * (0.36 + 0.64 * out), 720 * share - 75);
  return { x: x + 1, y: y + 11 };
}

function addShell(craft: Craft, color: number): void {
  const { enamel } = plating(color);
  for (let index = 0; index < CHAMBERS; index++) {
    const at = (step: number, out: number): Point => onShell((index + step) / CHAMBERS, out);
    const shade = 0.55 * (1 - index / CHAMBERS);
    if (index % 2 === 0)
      craft.plate([at(-0.1, 0.96), at(-0.3, 1.24), at(0.8, 0.96)], { ...enamel, bevel: 0.4 });
    craft.plate(
      [
        at(0, 0),
        at(0.35, 0.3),
        at(0.35, 0.65),
        at(0, 1),
        at(0.5, 1.01),
        at(1.05, 1),
        at(1.4, 0.65),
        at(1.4, 0.3),
        at(1.05, 0),
      ],
      { ...PEARL, color: mixColor(PEARL.color, 0x30204c, shade) },
    );
    craft.livery(
      [at(0.25, 1.02), at(0.85, 1.02), at(1, 0.65), at(0.9, 0.25), at(0.65, 0.65)],
      mixColor(color, 0x3a0f58, 0.7),
    );
  }
  craft.core(onShell(0, -0.5), 2.4);
}

/** A striped spiral shell, and a hooded head with one great eye and two feelers. Drawn at half scale. */
function paintNautilus(cell: Cell, color: number): ImageData {
  const craft = new Craft(magnify(cell, 2), color, 'free');
  const { shell, panel, enamel } = plating(color);
  craft.plate('4 -30, ~34 -34, 44 -12, 44 10, 32 18, 8 10', {
    ...enamel,
    color: mixColor(color, INK, 0.55),
  });
  for (const y of [-8, -1, 6, 12]) craft.seam(`28 ${y - 6}, 43 ${y}`, 0.6);
  for (const feeler of [
    '40 -6, ~62 -2, 68 -20, ~71 -30, 78 -28',
    '38 10, ~58 8, 62 26, ~65 38, 74 38',
  ])
    craft.plate(limb(shape(feeler), 6, 0.6), { ...enamel, color: mixColor(color, INK, 0.3) });
  addShell(craft, color);
  craft.plate('8 -9, 13 -40, ~42 -40, 52 -14, 42 -18, 40 -11, 30 -20, 22 -14', {
    ...shell,
    rim: 0.9,
  });
  craft.strip('18 -32, ~34 -33, 43 -23', 0.9);
  craft.plate(disc({ x: 31, y: -4 }, 9), panel);
  craft.plate(disc({ x: 31, y: -4 }, 6.8), HOLLOW);
  craft.core({ x: 32, y: -4 }, 4.4);
  return craft.finish();
}

/** One joint of a tentacle, which points along +x. */
function paintJoint(cell: Cell, color: number): ImageData {
  const craft = new Craft(magnify(cell, 2), color);
  craft.plate('9 0, 5 2.4, -4 2.6, -9 5.6, -6 0', {
    ...plating(color).enamel,
    color: mixColor(color, INK, 0.3),
    rim: 0.4,
  });
  craft.core({ x: 1, y: 0 }, 1);
  return craft.finish();
}

export const sprites = {
  nautilus: sprite(324, 204, (cell) => paintNautilus(cell, nautilus.color), SPRITE_TARGETS.boss),
  nautilusJoint: sprite(44, 30, (cell) => paintJoint(cell, nautilus.color), SPRITE_TARGETS.boss),
};
