import { SPRITE_TARGETS } from '../../../engine/index.ts';
import { GOAL_COLOR } from '../../../game/missions/kit.ts';
import { type Cell, magnify } from '../../../view/art/kit/cell.ts';
import { WHITE } from '../../../view/art/kit/color.ts';
import { Craft } from '../../../view/art/kit/craft.ts';
import { band, bearings, cog, polygon, spoke } from '../../../view/art/kit/figures.ts';
import { ARMOUR, crystal, HOLLOW, plating } from '../../../view/art/kit/materials.ts';
import { disc, PIVOT, polar, reflect, scale, shape, turn } from '../../../view/art/kit/shape.ts';
import { sprite } from '../../../view/art/recipe.ts';
import { mixColor } from '../../../view/color.ts';
import { prism } from './rules.ts';

const POINTS = [0, 60, 120, 180];
const GAPS = [30, 90, 150];

/** The laser array: six great crystals in dark clamps, round a cut lens. Drawn at half scale. */
function paintPrism(cell: Cell, color: number): ImageData {
  const craft = new Craft(magnify(cell, 2), color);
  const { shell, panel } = plating(color);
  const deep = crystal(mixColor(color, 0x2a2c98, 0.72));
  const grip = shape('14 3, 19 9.6, 28 10.4, 36 7, 27 6.6, 21 3');
  const shard = shape('24 3, 29 9, 39 9.6, 35 3');
  for (const bearing of GAPS) {
    craft.plate(band(25, 28.4, bearing - 22, bearing + 22), panel);
    craft.plate(turn(shape('37 0, 29 3.2, 22 0'), bearing), deep);
    craft.plate(disc(polar(26.6, bearing), 2.8), { ...shell, rim: 0.5 });
    craft.core(polar(26.6, bearing), 1.3);
  }
  for (const bearing of POINTS) {
    for (const side of [shard, reflect(shard)]) craft.plate(turn(scale(side, 0.98), bearing), deep);
    craft.plate(
      turn(shape('50 0, 32 6, 14 3, 14 0'), bearing),
      crystal(mixColor(color, 0x1e5cc8, 0.55)),
    );
    for (const side of [grip, reflect(grip)])
      craft.plate(turn(scale(side, 0.86), bearing), { ...shell, rim: 0.5 });
    craft.livery(turn(shape('50 0, 37 4.2, 33 0'), bearing), mixColor(color, WHITE, 0.75));
    craft.strip(spoke(22, 44, bearing), 0.6);
    craft.core(polar(32, bearing), 1.5);
  }
  craft.plate(turn(cog(6, 16, 20), 30), { ...shell, bevel: 1.4, rim: 0.7 });
  for (const bearing of POINTS)
    craft.plate(turn(shape('19 0, 15 3.4, 10 2.6, 10 0'), bearing), panel);
  for (const bearing of GAPS) craft.strip(spoke(13.6, 16, bearing), 0.8);
  craft.plate(polygon(6, 12.6), HOLLOW);
  craft.plate(polygon(6, 11), deep);
  craft.plate(turn(polygon(6, 7.8), 30), crystal(mixColor(color, WHITE, 0.3)));
  craft.core(PIVOT, 3.6);
  return craft.finish();
}

/** One bar of its cage. */
function paintShard(cell: Cell, color: number): ImageData {
  const craft = new Craft(magnify(cell, 2), color, 'free');
  craft.plate('19 -3, 2 4.6, -6 1.6, -19 4, -4 -5, 4 -2', crystal(mixColor(color, 0x1e5cc8, 0.4)));
  craft.core(PIVOT, 1.2);
  return craft.finish();
}

/** A polished disc in three clamps. */
function paintMirror(cell: Cell): ImageData {
  const craft = new Craft(magnify(cell, 2), GOAL_COLOR, 'free');
  const { shell } = plating(GOAL_COLOR);
  for (const bearing of bearings(3))
    craft.plate(turn(shape('6 -5, 22 -3.4, 27 0.1, 22 3.4, 6 5'), bearing), { ...shell, rim: 0.6 });
  craft.plate(disc(PIVOT, 14.6), shell);
  craft.plate(disc(PIVOT, 12), { ...ARMOUR, color: 0xbfe6f2, camber: -1, gloss: 1 });
  craft.livery('-14 4, 4 -14, 8 -12, -12 8', WHITE);
  for (const bearing of bearings(3)) craft.core(polar(20, bearing), 1.3);
  return craft.finish();
}

export const sprites = {
  prismShard: sprite(84, 28, (cell) => paintShard(cell, prism.color), SPRITE_TARGETS.boss),
  prismMirror: sprite(116, 104, paintMirror, SPRITE_TARGETS.cloud),
  prism: sprite(208, 184, (cell) => paintPrism(cell, prism.color), SPRITE_TARGETS.boss),
};
