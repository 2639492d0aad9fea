import type { Cell } from '../../../view/art/kit/cell.ts';
import { Craft } from '../../../view/art/kit/craft.ts';
import { cog } from '../../../view/art/kit/figures.ts';
import { plating } from '../../../view/art/kit/materials.ts';
import { disc, PIVOT, polar } from '../../../view/art/kit/shape.ts';
import { sprite } from '../../../view/art/recipe.ts';
import { garden } from './rules.ts';

/** One petal of a blossom, 30 units long, whose root is at -x. */
function paintPetal(cell: Cell): ImageData {
  const craft = new Craft(cell, 0xffc8f4);
  const { enamel } = plating(0xb868e0);
  craft.plate('15 0, ~9 3, 7 7, ~-4 12, -15 0', { ...enamel, rim: 0.7, camber: 1 });
  craft.plate('7 0, ~-3 7, -15 0', { ...enamel, color: 0xf0b8f0, bevel: 0.2 });
  craft.seam('-12 0, 11 0', 0.25);
  return craft.finish();
}

/** The leaves and the glowing heart of a blossom, 60 units across. */
function paintCalyx(cell: Cell): ImageData {
  const craft = new Craft(cell, garden.color);
  const { enamel, shell } = plating(0x3c9a58);
  craft.plate(cog(5, 13, 30), { ...shell, color: 0x14452c, rim: 0.5 });
  craft.plate(cog(10, 12, 20), enamel);
  craft.plate(disc(PIVOT, 9), shell);
  for (const bearing of [0, 72, 144]) craft.core(polar(5.4, bearing), 2.2);
  return craft.finish();
}

export const sprites = {
  petal: sprite(34, 22, paintPetal),
  calyx: sprite(64, 64, paintCalyx),
};
