import type { Cell } from '../kit/cell.ts';
import { PLAYER_CYAN } from '../kit/color.ts';
import { Craft } from '../kit/craft.ts';
import { arc, cog, polygon, spoke } from '../kit/figures.ts';
import { ARMOUR, BRASS, crystal, STEEL, STRUCTURE } from '../kit/materials.ts';
import { disc, PIVOT, polar, type Shape, shape, turn } from '../kit/shape.ts';

const VIOLET = 0xb070ff;

/** The white and cyan supply crate that holds a weapon, 44 units across. */
export function paintWeaponBox(cell: Cell): ImageData {
  const craft = new Craft(cell, PLAYER_CYAN);
  const bumper = { ...STEEL, color: 0x2aa8e8, camber: 0.4 };
  craft.plate('22 0, 22 6, -22 6, -22 0', STRUCTURE);
  craft.plate('19 0, 19 16, -19 16, -19 0', { ...ARMOUR, bevel: 1.6, camber: 0.3 });
  for (const side of [1, -1]) {
    const part = (source: string): Shape => shape(source).map(({ x, y }) => ({ x: x * side, y }));
    craft.plate(part('20.6 8, 20.6 15, 18 17.6, 11 17.6, 11 13, 16 8'), bumper);
    craft.seam(part('11 4, 18 4'), 0.6);
  }
  craft.strip('-6 13.4, 6 13.4', 1);
  craft.plate(turn(polygon(8, 11), 22.5), { ...STRUCTURE, rim: 0.6 });
  craft.strip(arc(5.4, 0, 180), 0.9);
  for (const bearing of [0, 90, 180]) craft.strip(spoke(3.6, 8, bearing), 1);
  craft.core(PIVOT, 1.4);
  return craft.finish();
}

/** The violet and gold reliquary that holds an artifact, 44 units across. */
export function paintArtifactBox(cell: Cell): ImageData {
  const craft = new Craft(cell, VIOLET);
  const gilt = { ...BRASS, bevel: 0.7 };
  for (const bearing of [45, 135]) {
    craft.plate(turn(shape('19 0, ~17 5, 11 5.6, 11 0'), bearing), gilt);
    craft.plate(disc(polar(15.6, bearing), 1.7), crystal(VIOLET));
  }
  craft.plate(polygon(4, 19.4), { ...gilt, camber: 0.3 });
  craft.plate(polygon(4, 16), { ...STRUCTURE, color: 0x4a2296, gloss: 0.8 });
  for (const bearing of [0, 90, 180]) {
    craft.plate(turn(shape('22.4 0, 18 3.6, 16 1.4, 13 3, ~11 1, 7 0.8, 7 0'), bearing), gilt);
  }
  craft.plate(cog(8, 7, 9), gilt);
  craft.plate(polygon(6, 6), crystal(VIOLET));
  craft.core(PIVOT, 2.6);
  return craft.finish();
}
