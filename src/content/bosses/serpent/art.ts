import { SPRITE_TARGETS } from '../../../engine/index.ts';
import { GOAL_COLOR } from '../../../game/missions/kit.ts';
import { type Cell, magnify } from '../../../view/art/kit/cell.ts';
import { INK } from '../../../view/art/kit/color.ts';
import { Craft } from '../../../view/art/kit/craft.ts';
import { limb, slab } from '../../../view/art/kit/figures.ts';
import { HOLLOW, plating, STEEL } from '../../../view/art/kit/materials.ts';
import { move, shape } from '../../../view/art/kit/shape.ts';
import { sprite } from '../../../view/art/recipe.ts';
import { mixColor } from '../../../view/color.ts';
import { serpent } from './rules.ts';

/** A horned skull with a forked tongue. Drawn at two-thirds scale. */
function paintHead(cell: Cell, color: number): ImageData {
  const craft = new Craft(magnify(cell, 1.5), color);
  const { shell, panel, enamel } = plating(color);
  craft.plate(limb(shape('34 0.4, ~46 0.4, 53 5'), 2.6, 0.4), enamel);
  craft.plate(limb(shape('-8 18, ~-22 40, -48 34'), 10, 0.6), { ...STEEL, color: 0xd8d2b0 });
  craft.plate(limb(shape('24 13, ~38 20, 44 10'), 5, 0.4), { ...STEEL, color: 0xf2eed8 });
  craft.plate('-6 22, -14 31, -20 19, -34 21, -30 8', {
    ...enamel,
    color: mixColor(color, INK, 0.45),
  });
  craft.plate('39 0, 36 8, 22 13, 6 24, -12 23, -30 12, -36 0', { ...shell, rim: 1 });
  craft.plate('20 8, 4 21, -8 19, -2 11', HOLLOW);
  craft.plate('26 4, 4 9, -8 19, -22 13, -10 3', panel);
  for (const x of [-24, -12, 0, 12])
    craft.plate(move(shape('9 0, 0 4.4, -7 0'), { x, y: 0 }), { ...enamel, bevel: 3, camber: 0 });
  craft.strip('33 4, 29 6', 1);
  craft.core({ x: 6, y: 14.6 }, 3.3);
  return craft.finish();
}

/** One armoured coil, of radius 36, with a spine swept back on each side. */
function paintCoil(cell: Cell, color: number): ImageData {
  const craft = new Craft(magnify(cell, 1.5), color);
  const { shell, panel, enamel } = plating(color);
  craft.plate('6 17, -17 33, -9 15', { ...enamel, bevel: 1 });
  craft.plate('22 0, 19 14, 6 22, -12 21, -17 13, -25 0', { ...shell, rim: 0.9 });
  craft.plate('14 7, 12 13, 4 18, -9 17, -14 7', panel);
  craft.plate('14 0, -2 6, -22 0', {
    ...enamel,
    color: mixColor(color, INK, 0.25),
    bevel: 4,
    camber: 0,
  });
  craft.strip('6 13, -6 13', 0.8);
  return craft.finish();
}

/** A coil with no armour: bare ribs round a lit spine. */
function paintSoftCoil(cell: Cell): ImageData {
  const craft = new Craft(magnify(cell, 1.5), GOAL_COLOR);
  const bone = { ...STEEL, color: 0xcfeee2 };
  for (const x of [-10, 2, 14])
    craft.plate(move(limb(shape('0.1 2, ~5 15, -7 22'), 4.4, 1), { x, y: 0 }), bone);
  craft.plate(slab(-22, -4.6, 22, 4.6, 3), plating(GOAL_COLOR).shell);
  for (const x of [-12, 0, 12]) craft.core({ x, y: 0 }, 3.2);
  return craft.finish();
}

/** One side of its hood: a fan of spines, with its root toward -x. */
function paintFrill(cell: Cell, color: number): ImageData {
  const craft = new Craft(magnify(cell, 1.5), color);
  const { shell, enamel } = plating(color);
  craft.plate('24 0, 12 6, 19 16, 4 14, 5 26, -24 0', {
    ...shell,
    color: mixColor(color, INK, 0.7),
    rim: 0.7,
  });
  for (const tip of ['24 0.1', '19 16', '5 26'])
    craft.plate(limb(shape(`-22 0.2, ${tip}`), 3, 0.6), enamel);
  return craft.finish();
}

export const sprites = {
  serpent: sprite(170, 116, (cell) => paintHead(cell, serpent.color), SPRITE_TARGETS.boss),
  serpentCoil: sprite(82, 108, (cell) => paintCoil(cell, serpent.color), SPRITE_TARGETS.boss),
  serpentSoftCoil: sprite(76, 76, paintSoftCoil, SPRITE_TARGETS.boss),
  serpentFrill: sprite(82, 88, (cell) => paintFrill(cell, serpent.color), SPRITE_TARGETS.boss),
};
