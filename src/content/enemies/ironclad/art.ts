import { type Cell } from '../../../view/art/kit/cell.ts';
import { Craft } from '../../../view/art/kit/craft.ts';
import { HOLLOW, type Material, plating, STEEL } from '../../../view/art/kit/materials.ts';
import { disc, shape } from '../../../view/art/kit/shape.ts';
import { sprite } from '../../../view/art/recipe.ts';
import { ironclad } from './rules.ts';

/** 0xRRGGBB: its forge, and hot rivets. */
export const FORGE_COLOR = 0xffb45a;

const PLATE: Material = { ...STEEL, color: 0x7c879e, bevel: 1.3, camber: 0.35 };

/** A flying anvil: a broad riveted head, a narrow waist with its forge, and a split foot. */
function paintIronclad(cell: Cell): ImageData {
  const craft = new Craft(cell, FORGE_COLOR);
  const { shell, panel } = plating(FORGE_COLOR);
  craft.plate('-12 3, -17 17, -27 19, -24 3', PLATE);
  craft.strip('-24 9, -25 16', 1.2);
  craft.plate('10 0, 8 7, -18 7, -21 0', { ...shell, rim: 0.7 });
  craft.plate('24 0, 23 20, 15 30, 9 18, 6 9, 6 0', PLATE);
  craft.plate('27 0, 26 12, 18 14, 14 0', { ...PLATE, color: ironclad.color });
  for (const rivet of shape('12 8, 14 17, 18 21')) craft.plate(disc(rivet, 1.3), panel);
  craft.plate(disc({ x: -5, y: 0 }, 6), HOLLOW);
  craft.core({ x: -5, y: 0 }, 3.8);
  return craft.finish();
}

export const sprites = { ironclad: sprite(60, 66, paintIronclad) };
