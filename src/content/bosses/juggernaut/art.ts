import { SPRITE_TARGETS } from '../../../engine/index.ts';
import { type Cell, magnify } from '../../../view/art/kit/cell.ts';
import { Craft } from '../../../view/art/kit/craft.ts';
import { arc, bearings, limb, polygon, spoke } from '../../../view/art/kit/figures.ts';
import {
  HOLLOW,
  type Material,
  plating,
  STEEL,
  STRUCTURE,
} from '../../../view/art/kit/materials.ts';
import { disc, move, PIVOT, polar, shape, turn } from '../../../view/art/kit/shape.ts';
import { sprite } from '../../../view/art/recipe.ts';
import { juggernaut } from './rules.ts';

const SAW = { x: 2, y: 33 };
const BLADE: Material = { ...STEEL, color: 0x8b92a6, bevel: 1.6, camber: 0.2 };

/** The ram: a toothed plough, two arms for saws and four great engines. Drawn at half scale. */
function paintJuggernaut(cell: Cell, color: number): ImageData {
  const craft = new Craft(magnify(cell, 2), color);
  addArms(craft, color);
  addEngines(craft, color);
  addPlough(craft, color);
  addHull(craft, color);
  return craft.finish();
}

function addArms(craft: Craft, color: number): void {
  const { shell, panel } = plating(color);
  craft.plate(disc(SAW, 6.6), { ...shell, rim: 0.7 });
  craft.plate(limb([{ x: -1, y: 14 }, SAW], 7, 4.6), panel);
  craft.plate(disc(SAW, 3.8), panel);
  craft.core(SAW, 2);
}

function addEngines(craft: Craft, color: number): void {
  const { shell, panel, enamel } = plating(color);
  for (const at of [
    { x: -30, y: 22 },
    { x: -33, y: 7.6 },
  ]) {
    craft.plate(move(shape('-6 -4, -6 4, -15 6.4, -15 -6.4'), at), { ...panel, camber: 1.2 });
    craft.strip(move(shape('-14 -4.4, -14 4.4'), at), 1.6);
    craft.plate(move(shape('17 -4, 17 4, 12 6.8, -8 6.8, -8 -6.8, 12 -6.8'), at), {
      ...shell,
      camber: 1.1,
      rim: 0.7,
    });
    craft.plate(move(shape('-3.6 -7.2, -3.6 7.2, -6.4 7.2, -6.4 -7.2'), at), enamel);
    for (const x of [0, 3, 6]) craft.strip(move(shape(`${x} -2.6, ${x} 2.6`), at), 0.6);
  }
}

function addPlough(craft: Craft, color: number): void {
  const { shell, panel, enamel } = plating(color);
  craft.plate('24 0, 22 9, -14 9, -14 0', STRUCTURE);
  for (let tooth = 4; tooth > 0; tooth--) {
    craft.plate(
      move(shape('-3 -3.6, 9 1.4, -5 3.6'), { x: 40 - tooth * 3.2, y: tooth * 6 }),
      BLADE,
    );
  }
  craft.plate('41 0, 27 28, 19 27, 21 19, 17 10, 20 0', {
    ...shell,
    bevel: 1.4,
    camber: 0.4,
    rim: 0.9,
  });
  craft.plate('35 5, 26 24.4, 22.4 24, 24 18, 21 10, 22.4 5', { ...enamel, camber: 0.3 });
  for (const y of [7, 13, 19]) {
    const x = 36 - y * 0.46;
    craft.seam(`${x - 2.6} ${y + 1.6}, 23.4 ${y - 0.6 + y * 0.12}`, 2.2);
  }
  craft.plate('53 0, 38 4.6, 20 4, 20 0', { ...BLADE, bevel: 5 });
  craft.plate('32 0, 29 5.4, 14 7, 14 0', panel);
  craft.strip('26.6 -2.6, 28 0, 26.6 2.6', 1);
}

function addHull(craft: Craft, color: number): void {
  const { shell, panel, enamel } = plating(color);
  const furnace = { x: -3, y: 0 };
  craft.plate('21 0, 18 8, 8 17, -12 18, -21 11, -23 0', {
    ...shell,
    bevel: 1.4,
    camber: 0.5,
    rim: 0.9,
  });
  craft.plate('14.6 8, 7 14.6, -2 15, -1 9, 7 4', { ...panel, bevel: 1.2 });
  craft.plate('-4 15, -11 15.4, -18.4 9.6, -19.6 3, -12 4, -5 9', { ...panel, bevel: 1.2 });
  for (const rivet of shape('10.6 8.6, 3 12.6, -9.6 12.6, -16 8'))
    craft.plate(disc(rivet, 0.9), { ...BLADE, bevel: 0.5 });
  craft.plate(move(turn(polygon(8, 10.4), 22.5), furnace), { ...enamel, bevel: 1.2 });
  craft.plate(disc(furnace, 7.4), HOLLOW);
  craft.core(furnace, 5.2);
  craft.strip('11 0, 16.6 0', 1.1);
}

/** A toothed ring on three spokes. */
function paintSaw(cell: Cell, color: number): ImageData {
  const craft = new Craft(magnify(cell, 2), color, 'free');
  for (const bearing of bearings(3)) craft.plate(limb(spoke(3, 11, bearing), 2, 2), STRUCTURE);
  for (const bearing of bearings(9))
    craft.plate(
      [
        ...arc(10, bearing, bearing + 42),
        polar(12, bearing + 42),
        polar(15.4, bearing + 46),
        polar(12, bearing),
      ],
      { ...BLADE, bevel: 0.8 },
    );
  craft.plate(disc(PIVOT, 3.4), { ...plating(color).shell, rim: 0.7 });
  craft.core(PIVOT, 2);
  return craft.finish();
}

export const sprites = {
  juggernautSaw: sprite(68, 68, (cell) => paintSaw(cell, juggernaut.color), SPRITE_TARGETS.boss),
  juggernaut: sprite(
    220,
    190,
    (cell) => paintJuggernaut(cell, juggernaut.color),
    SPRITE_TARGETS.boss,
  ),
};
