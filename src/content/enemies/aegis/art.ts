import type { Cell } from '../../../view/art/kit/cell.ts';
import { WHITE } from '../../../view/art/kit/color.ts';
import { Craft } from '../../../view/art/kit/craft.ts';
import { arc, band, limb, polygon } from '../../../view/art/kit/figures.ts';
import { crystal, plating, STRUCTURE } from '../../../view/art/kit/materials.ts';
import { move, polar, shape } from '../../../view/art/kit/shape.ts';
import { sprite } from '../../../view/art/recipe.ts';
import { mixColor } from '../../../view/color.ts';
import { aegis } from './rules.ts';

/** The shield-bearer without its shield: broad shoulders, and two fists held forward. */
function paintAegis(cell: Cell, color: number): ImageData {
  const craft = new Craft(cell, color);
  const { shell, panel, enamel } = plating(color);
  const pale = { ...enamel, color: mixColor(color, WHITE, 0.35) };
  craft.plate('-12 0, -12 6, -22 4.4, -22 0', STRUCTURE);
  craft.strip('-21 -2.4, -21 2.4', 1.1);
  craft.plate(limb(shape('-2 15, 17 12'), 5, 3.4), panel);
  craft.plate('14 8.4, 21 7.4, 18.4 16, 13 16', pale);
  craft.plate('10 0, 7 7, -2 12, -13 10, -17 5, -17 0', { ...shell, rim: 1.3 });
  craft.plate('4.4 11, 5.4 18, 0 22.4, -12 21, -15 15, -8 10', { ...shell, rim: 1.4 });
  craft.plate('1.6 14, 2 17.4, -1 19.6, -10 18.6, -11 15.4', pale);
  craft.strip('-2 16.6, -7.6 16.6', 1);
  craft.plate(move(polygon(6, 7.4), { x: -3.6, y: 0 }), pale);
  craft.core({ x: -3.6, y: 0 }, 3.8);
  return craft.finish();
}

/** The curved tower shield that the aegis holds, about the same pivot. It spans ±65 degrees. */
function paintAegisShield(cell: Cell, color: number): ImageData {
  const craft = new Craft(cell, color);
  const { shell, enamel } = plating(color);
  craft.plate([...arc(30, 38, 58), polar(31, 69), ...arc(23.4, 62, 38)], { ...shell, rim: 1 });
  craft.plate(band(22, 30.4, 14, 42), { ...shell, rim: 1 });
  craft.plate(band(21, 31, -17, 17), { ...shell, rim: 1 });
  craft.plate(band(27.4, 31.4, -60, 60), { ...enamel, color: mixColor(color, WHITE, 0.45) });
  craft.strip(arc(25, 22, 36), 1);
  craft.plate('35 0, 28 5, 22 0', crystal(mixColor(color, WHITE, 0.4)));
  return craft.finish();
}

export const sprites = {
  aegis: sprite(48, 50, (cell) => paintAegis(cell, aegis.color)),
  aegisShield: sprite(74, 62, (cell) => paintAegisShield(cell, aegis.color)),
};
