// What stands still in a mission.

import { GOAL_COLOR } from '../../../game/missions/kit.ts';
import { PORTAL } from '../../../game/run/portal.ts';
import { type Cell, magnify } from '../kit/cell.ts';
import { MISSION_GREEN, WHITE } from '../kit/color.ts';
import { Craft } from '../kit/craft.ts';
import { paintField } from '../kit/field.ts';
import { arc, band, halfBearings, polygon, slab, spoke } from '../kit/figures.ts';
import { solarWing } from '../kit/fittings.ts';
import { ARMOUR, BRASS, CANOPY, crystal, HOLLOW, STEEL, STRUCTURE } from '../kit/materials.ts';
import { disc, move, PIVOT, polar, type Shape, shape, turn } from '../kit/shape.ts';

const CAUTION = 0xe0a030;
const LENS = crystal(0x2cb890);

/** A lighthouse from above, 88 units across. */
export function paintBeacon(cell: Cell): ImageData {
  const craft = new Craft(cell, GOAL_COLOR);
  craft.plate(band(27, 30, 0, 180), STRUCTURE);
  for (const bearing of [0, 120]) {
    craft.plate(turn(shape('44 0, 40 5, 31 9.6, 24 6, 14 9, 14 0'), bearing), ARMOUR);
    craft.plate(turn(shape('39 0, 31 4.6, 22 2, 22 0'), bearing), STRUCTURE);
    craft.strip(spoke(26, 35, bearing), 1.5);
  }
  for (const bearing of [60, 180]) craft.plate(turn(slab(25, -5, 33, 5, 2), bearing), STEEL);
  craft.plate(polygon(12, 20), STEEL);
  craft.plate(disc(PIVOT, 16), { ...HOLLOW, rim: 0.6 });
  craft.plate(polygon(6, 12), LENS);
  return craft.finish();
}

/** A reactor's core in a cage, 56 units across. */
export function paintReactor(cell: Cell): ImageData {
  const craft = new Craft(cell, GOAL_COLOR);
  craft.plate(disc(PIVOT, 21), { ...STRUCTURE, rim: 0.6 });
  craft.core(PIVOT, 11);
  for (const bearing of [45, 135]) {
    craft.plate(band(17, 24, bearing - 30, bearing + 30), ARMOUR);
    craft.livery(band(20, 24, bearing - 9, bearing + 9), CAUTION);
  }
  for (const bearing of [0, 90, 180])
    craft.plate(turn(slab(15, -3.6, 28, 3.6, 1.6), bearing), BRASS);
  return craft.finish();
}

/** A landing deck with a socket in it, 170 units across. */
export function paintPad(cell: Cell): ImageData {
  const craft = new Craft(magnify(cell, 2), GOAL_COLOR);
  for (const bearing of [45, 135]) craft.plate(turn(slab(30, -6, 47, 6, 2), bearing), STEEL);
  craft.plate(polygon(8, 42, 22.5), { ...STEEL, color: 0x68769a, camber: 0.1, bevel: 1.2 });
  craft.plate(polygon(8, 37, 22.5), { ...STRUCTURE, camber: 0 });
  for (const bearing of [22.5, 67.5, 112.5, 157.5]) {
    craft.seam(spoke(16, 42, bearing));
    craft.core(polar(39, bearing), 1);
  }
  for (const bearing of [0, 90, 180])
    for (const x of [22, 27])
      craft.strip(turn(shape(`${x + 3.4} -4.6, ${x} 0.01, ${x + 3.4} 4.6`), bearing), 0.9);
  for (const bearing of [45, 135]) craft.livery(turn(slab(29, -9, 31, 9), bearing), CAUTION);
  craft.plate(disc(PIVOT, 17), STEEL);
  craft.plate(disc(PIVOT, 14), { ...HOLLOW, rim: 0.5 });
  return craft.finish();
}

/** A sealed pod, 58 units long. */
export function paintCache(cell: Cell): ImageData {
  const craft = new Craft(cell, GOAL_COLOR);
  craft.plate(slab(-29, -9, 29, 9, 4), STRUCTURE);
  craft.plate(slab(-24, -17, 24, 17, 8), { ...ARMOUR, bevel: 1.6 });
  for (const x of [-15, 15]) {
    craft.plate(slab(x - 2.8, -19, x + 2.8, 19, 1.2), BRASS);
    craft.strip(`${x} 6, ${x} 13`, 1);
  }
  craft.plate(polygon(6, 10), STRUCTURE);
  craft.core(PIVOT, 4.6);
  return craft.finish();
}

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

/** A wheel-shaped habitat, 168 units across. */
export function paintStation(cell: Cell): ImageData {
  const craft = new Craft(magnify(cell, 1.5), GOAL_COLOR);
  for (const bearing of [30, 90, 150]) solarWing(craft, bearing, 22, 36, 11);
  for (const bearing of [0, 60, 120, 180])
    craft.plate(turn(slab(10, -2.4, 44, 2.4), bearing), STEEL);
  craft.plate(band(40, 48, -5, 185), STRUCTURE);
  for (const bearing of [30, 90, 150]) {
    craft.plate(band(38.6, 50, bearing - 22, bearing + 22), { ...ARMOUR, camber: 1 });
    craft.livery(band(47, 50, bearing - 22, bearing + 22), MISSION_GREEN);
    for (const step of [-14, -5, 5, 14])
      craft.strip(arc(43.4, bearing + step - 2, bearing + step + 2), 1.1);
  }
  for (const bearing of [0, 60, 120, 180]) {
    craft.plate(turn(slab(36, -4.6, 55, 4.6, 2), bearing), STEEL);
    craft.core(polar(51, bearing), 1.4);
  }
  craft.plate(polygon(12, 19), ARMOUR);
  for (const bearing of halfBearings(12)) craft.seam(spoke(12, 19, bearing));
  craft.plate(disc(PIVOT, 12), CANOPY);
  craft.core(PIVOT, 4);
  return craft.finish();
}

/** A dish on a mast, 100 units across, which listens toward +x. */
export function paintRelay(cell: Cell): ImageData {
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
