import { SPRITE_TARGETS } from '../../../engine/index.ts';
import { GOAL_COLOR } from '../../../game/missions/kit.ts';
import { type Cell, magnify } from '../../../view/art/kit/cell.ts';
import { Craft } from '../../../view/art/kit/craft.ts';
import { arc, band, polygon, slab, spoke } from '../../../view/art/kit/figures.ts';
import { solarWing } from '../../../view/art/kit/fittings.ts';
import { ARMOUR, HOLLOW, plating, STEEL, STRUCTURE } from '../../../view/art/kit/materials.ts';
import { disc, move, PIVOT } from '../../../view/art/kit/shape.ts';
import { sprite } from '../../../view/art/recipe.ts';
import { ALARM } from './rules.ts';

/** A dish on a mast, 100 units across, which listens toward +x. */
function paintRelay(cell: Cell): ImageData {
  const craft = new Craft(magnify(cell, 1.3), GOAL_COLOR);
  solarWing(craft, 125, 14, 36, 10);
  craft.plate(slab(-36, -1, -10, 1), STEEL);
  craft.core({ x: -35, y: 0 }, 1.2);
  craft.plate(slab(-22, -8, 0, 8, 3), STRUCTURE);
  const centre = { x: 7, y: 0 };
  craft.plate(move(polygon(32, 24), centre), ARMOUR);
  craft.plate(move(polygon(32, 21.6), centre), { ...STEEL, color: 0xc4d0e8, camber: -1.1 });
  for (const bearing of [0, 45, 90, 135, 180])
    craft.seam(move(spoke(5, 21, bearing), centre), 0.25);
  craft.seam(move(arc(13, 0, 180), centre), 0.25);
  craft.plate('19 0.2, -6 17, -7 15.6, 17 0.1', STRUCTURE);
  craft.plate(disc({ x: 18, y: 0 }, 4), STRUCTURE);
  craft.core({ x: 18, y: 0 }, 2.6);
  return craft.finish();
}

/** An armoured eye, 56 units across. */
function paintSentry(cell: Cell): ImageData {
  const craft = new Craft(cell, ALARM.color);
  const { shell, panel, enamel } = plating(ALARM.color);
  craft.plate('-8 0, -8 4, -28 2, -28 0', panel);
  craft.plate(slab(-3, 0, 3, 22), panel);
  craft.plate(band(19, 26, 35, 140), shell);
  craft.plate(band(21, 24, 70, 105), enamel);
  craft.plate(disc(PIVOT, 16), shell);
  craft.plate('13 0, ~0 15, -13 0', HOLLOW);
  craft.core({ x: 2, y: 0 }, 5.6);
  return craft.finish();
}

export const sprites = {
  relay: sprite(100, 94, paintRelay, SPRITE_TARGETS.soft),
  sentry: sprite(61, 56, paintSentry),
};
