// What flies in a mission.

import { ALARM } from '../../../game/missions/infiltrate.ts';
import { GOAL_COLOR } from '../../../game/missions/kit.ts';
import { type Cell, magnify } from '../kit/cell.ts';
import { MISSION_GREEN } from '../kit/color.ts';
import { Craft } from '../kit/craft.ts';
import { band, slab } from '../kit/figures.ts';
import { nozzle } from '../kit/fittings.ts';
import { ARMOUR, BRASS, CANOPY, HOLLOW, plating, STEEL, STRUCTURE } from '../kit/materials.ts';
import { disc, PIVOT } from '../kit/shape.ts';

const CARGO = [0x2c9a88, 0xc8842c, 0x3c68b8, 0xb8c4d8];

/** A racer with a strongbox on its back, 76 units long. */
export function paintCourier(cell: Cell): ImageData {
  const craft = new Craft(cell, GOAL_COLOR);
  const { shell, enamel } = plating(GOAL_COLOR);
  craft.plate('4 5, -12 22, -22 22, -16 5', shell);
  nozzle(craft, { x: -34, y: 20 }, 4);
  craft.plate('14 20, ~0 26, -27 24.6, -27 15.4, ~0 14, 13.9 19.8', { ...ARMOUR, camber: 1 });
  craft.livery(slab(-10, 15, -5, 25), MISSION_GREEN);
  craft.strip('-23 20, -14 20', 1.2);
  craft.plate('38 0, ~24 8, 2 9.6, -22 7, -28 0', ARMOUR);
  craft.plate('38 0, 29 3.6, 29 0', enamel);
  craft.plate('25 0, ~22 4.6, 11 4, 9 0', CANOPY);
  craft.plate(slab(-19, -7, 3, 7, 2.4), BRASS);
  craft.plate(slab(-10.4, -8, -5.6, 8), STRUCTURE);
  craft.core({ x: -8, y: 0 }, 2.6);
  return craft.finish();
}

/** A hauler with two rows of containers, 156 units long. */
export function paintFreighter(cell: Cell): ImageData {
  const craft = new Craft(magnify(cell, 1.3), GOAL_COLOR);
  craft.plate(slab(-44, -22, 30, 22, 4), STRUCTURE);
  for (const y of [0, 15]) nozzle(craft, { x: -60, y }, 6);
  craft.plate('-32 0, -32 20, -38 27, -47 24, -49 12, -49 0', ARMOUR);
  craft.livery(slab(-43, 0, -39, 24), MISSION_GREEN);
  for (const [i, color] of CARGO.entries()) {
    const left = -30 + 14.4 * i;
    craft.plate(slab(left, 6, left + 13, 31, 1.4), { ...STEEL, color, camber: 0.35 });
    for (const rib of [3.4, 6.5, 9.6]) craft.seam(`${left + rib} 9, ${left + rib} 28`, 0.35);
    craft.plate(slab(left + 4, 29, left + 9, 33), STEEL);
  }
  craft.plate(slab(-36, -5, 34, 5), STEEL);
  for (const x of [-26, -12, 2, 16]) craft.strip(`${x} 0, ${x + 7} 0`, 1.2);
  craft.plate('60 0, 57 8, ~48 21, 35 24, 28 20, 28 0', ARMOUR);
  craft.livery('31 0, 35 0, 35 23, 31 21.6', MISSION_GREEN);
  craft.seam('38 14, 52 14');
  craft.plate('54 0, 52 6, 45 10, 42 9, 45 0', CANOPY);
  craft.core({ x: 38, y: 20 }, 1.4);
  craft.core({ x: -40, y: 23 }, 1.4);
  return craft.finish();
}

/** An armoured eye, 56 units across. */
export function paintSentry(cell: Cell): ImageData {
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
