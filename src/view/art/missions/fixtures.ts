// What stands still in a mission.

import { GOAL_COLOR } from '../../../game/missions/kit.ts';
import { PORTAL } from '../../../game/run/portal.ts';
import { type Cell, magnify } from '../kit/cell.ts';
import { MISSION_GREEN, WHITE } from '../kit/color.ts';
import { Craft } from '../kit/craft.ts';
import { paintField } from '../kit/field.ts';
import { arc, band, polygon, spoke } from '../kit/figures.ts';
import { ARMOUR, BRASS, HOLLOW, STEEL, STRUCTURE } from '../kit/materials.ts';
import { move, PIVOT, type Shape } from '../kit/shape.ts';

/** One post of a gate or a ring, 46 units long. Its emitter faces +x. */
export function paintPost(cell: Cell): ImageData {
  const craft = new Craft(cell, GOAL_COLOR);
  craft.plate('-2 0, -2 3, -20 2, -20 0', STRUCTURE);
  craft.plate('-4 0, -4 8, ~2 17, 13 20, ~-6 21, -13 8, -13 0', ARMOUR);
  craft.livery('-13 8, -4 8, -2 11, -11 12', MISSION_GREEN);
  craft.plate('13 0, 9 5, -6 6.4, -6 0', STEEL);
  craft.core({ x: 5, y: 0 }, 3.4);
  return craft.finish();
}

/** The distance from a portal's middle at which its ring is drawn at its own size. */
const PORTAL_RING = 120;

/** An eighth of a portal's ring, with the portal's middle toward -x. */
export function paintPortalStone(cell: Cell): ImageData {
  const craft = new Craft(cell, PORTAL.color);
  const inward = { x: -PORTAL_RING, y: 0 };
  const part = (inner: number, outer: number, from: number, to: number): Shape =>
    move(band(PORTAL_RING + inner, PORTAL_RING + outer, from, to), inward);
  craft.plate(part(-9, 6, 0, 20), { ...STRUCTURE, rim: 0.8 });
  craft.plate(part(-2, 12, 5, 17), { ...STRUCTURE, color: 0x343058, gloss: 0.8, rim: 0.4 });
  craft.seam(move(spoke(PORTAL_RING - 2, PORTAL_RING + 12, 11), inward));
  craft.strip(move(arc(PORTAL_RING - 5.6, 6, 18), inward), 1.4);
  craft.plate('26 0, 12 9, -6 8, -17 0', BRASS);
  craft.plate('17 0, 8 4.6, -4 4, -9 0', STRUCTURE);
  craft.core({ x: 3, y: 0 }, 3.2);
  return craft.finish();
}

/** A pillar of an arena's rim, 76 units long, which faces the arena along +x. Its lights are white. */
export function paintObelisk(cell: Cell): ImageData {
  const craft = new Craft(magnify(cell, 1.3), WHITE);
  const stone = { ...STRUCTURE, color: 0x3c4666, bevel: 1.4, gloss: 0.6 };
  craft.plate('4 0, 6 17, 0 22, -6 16, -12 0', { ...stone, rim: 0.4 });
  craft.plate('13 0, 8 8, -8 10, -29 0', { ...STEEL, color: 0x7c88ac, bevel: 2 });
  craft.strip('-20 0, -9 0', 1.1);
  craft.strip('0.6 13, 0.6 17.4', 1);
  craft.plate(polygon(6, 6.4), HOLLOW);
  craft.core(PIVOT, 2.8);
  return craft.finish();
}

/** A portal in small, for its marker, 44 units across. */
export function paintPortalIcon(cell: Cell): ImageData {
  return paintField(cell, 22, [0x3a1c9c, 0x8a48ff, 0x8cc8ff, WHITE], (x, y, radius) => {
    const arms = Math.sin(3 * Math.atan2(y, x) + 9 * radius);
    return 1.05 - 0.7 * radius + 0.4 * radius * arms;
  });
}
