import { SPRITE_TARGETS } from '../../../engine/index.ts';
import { type Cell, magnify } from '../../../view/art/kit/cell.ts';
import { INK, mix } from '../../../view/art/kit/color.ts';
import { Craft } from '../../../view/art/kit/craft.ts';
import { HOLLOW, type Material, plating } from '../../../view/art/kit/materials.ts';
import { disc, type Point, polar } from '../../../view/art/kit/shape.ts';
import { sprite } from '../../../view/art/recipe.ts';
import { nautilus } from './rules.ts';

const CHAMBERS = 20;
const PEARL: Material = { color: 0xd9e6e4, bevel: 0.8, camber: 0.9, gloss: 0.9, metal: 0, rim: 0 };

/** A point of the shell: `share` of the way out along its spiral, and `out` of the way across the whorl. */
function onShell(share: number, out: number): Point {
  const { x, y } = polar(44 * 0.075 ** (1 - share) * (0.4 + 0.6 * out), 720 * share - 30);
  return { x: x - 4, y: y + 6 };
}

function addShell(craft: Craft, color: number): void {
  const { shell, enamel } = plating(color);
  for (let index = 0; index < CHAMBERS; index++) {
    const at = (step: number, out: number): Point => onShell((index + step) / CHAMBERS, out);
    craft.plate([at(0.1, 0.96), at(0.1, 1.34), at(0.8, 0.96)], { ...enamel, bevel: 0.4 });
    craft.plate(
      [
        at(0, 0),
        at(0.2, 0.5),
        at(0, 1),
        at(0.5, 1.02),
        at(1.05, 1),
        at(1.25, 0.5),
        at(1.05, 0),
        at(0.5, 0),
      ],
      index % 2 === 0 ? PEARL : { ...shell, color: mix(0x0c2038, color, 0.14), rim: 0.5 },
    );
    if (index > 6 && index % 2 === 1)
      craft.core(at(0.6, 0.55), 0.4 + 2.2 * (index / CHAMBERS) ** 3);
  }
}

/** A banded spiral shell, and a hooded head with one great eye. Drawn at half scale. */
function paintNautilus(cell: Cell, color: number): ImageData {
  const craft = new Craft(magnify(cell, 2), color, 'free');
  const { shell, panel, enamel } = plating(color);
  craft.plate('12 -6, 36 -15, 44 -4, 43 12, 30 21, 10 18', {
    ...enamel,
    color: mix(color, INK, 0.6),
  });
  addShell(craft, color);
  craft.plate('12 -3, 36 -19, ~50 -16, 52 -3, 43 -5, 38 1, 28 -2', { ...shell, rim: 0.9 });
  craft.strip('24 -7, 36 -14, 45 -10', 0.8);
  craft.plate(disc({ x: 29, y: 9 }, 8.4), panel);
  craft.plate(disc({ x: 29, y: 9 }, 6.2), HOLLOW);
  craft.core({ x: 30, y: 9 }, 4);
  return craft.finish();
}

/** One joint of a tentacle, which points along +x. */
function paintJoint(cell: Cell, color: number): ImageData {
  const craft = new Craft(magnify(cell, 2), color);
  craft.plate('9 0, 5 2.4, -4 2.6, -9 5.6, -6 0', {
    ...plating(color).enamel,
    color: mix(color, INK, 0.55),
    rim: 0.4,
  });
  craft.core({ x: 1, y: 0 }, 1);
  return craft.finish();
}

export const sprites = {
  nautilus: sprite(220, 176, (cell) => paintNautilus(cell, nautilus.color), SPRITE_TARGETS.boss),
  nautilusJoint: sprite(44, 30, (cell) => paintJoint(cell, nautilus.color), SPRITE_TARGETS.boss),
};
