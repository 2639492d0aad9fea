import { dist } from '../../../engine/index.ts';
import { SIDES } from '../../../game/weapons/aim.ts';
import type { Drawing } from '../../../view/art/drawing.ts';
import { machine } from '../../../view/art/kit/machine.ts';
import { ARMOUR, STEEL } from '../../../view/art/kit/materials.ts';
import { disc } from '../../../view/art/kit/shape.ts';
import { sprite } from '../../../view/art/recipe.ts';
import { emitAlong, halo, line, solid } from '../../../view/brush.ts';
import { presence, type WeaponLook } from '../../../view/weapons/look.ts';
import { beside, spanAlong } from '../../../view/weapons/spans.ts';
import { wireEnd } from './rules.ts';

/** Stretches of the wire, each of which shivers by itself. */
const STRETCHES = 10;

/** A plucked wire between two pegs, which rings down to a straight line. */
export const look: WeaponLook = {
  fly(easel, at, wire) {
    const half = dist(wire, wireEnd(wire, 1));
    const gain = presence(wire, 0.15);
    const shiver = (2 + 22 * Math.exp(-3 * wire.age)) * Math.sin(38 * wire.age);
    const [alongX, alongY] = [Math.cos(wire.angle), Math.sin(wire.angle)];
    halo(easel, at, half, 0.4 * gain)
      .stretched(1.2, 0.14)
      .turned(wire.angle);
    let { x, y } = beside(at, wire.angle, -half);
    for (let i = 1; i <= STRETCHES; i++) {
      const far = half * ((2 * i) / STRETCHES - 1);
      const aside = shiver * Math.sin((Math.PI * i) / STRETCHES);
      const dx = at.x + alongX * far - alongY * aside - x;
      const dy = at.y + alongY * far + alongX * aside - y;
      line(easel, x, y, dx, dy, 8).tint(0x8858ff, 1.1 * gain);
      x += dx;
      y += dy;
    }
    for (const side of SIDES)
      solid(easel, 'garrotePeg', beside(at, wire.angle, side * half), 44 * gain)
        .turned(wire.angle + (side > 0 ? 0 : Math.PI))
        .tint(0xffffff, 1.3);
    emitAlong(
      easel,
      'glint',
      spanAlong(beside(at, wire.angle, -half), wire.angle, 2 * half),
      300 * easel.dt,
    ).scatter(6);
  },
};

export const icon: Drawing = {
  body: 'M3 33l7-2 7 7-2 7zM45 15l-7 2-7-7 2-7z',
  line: 'M13 35L35 13',
  faint: 'M13 35c2-11 11-20 22-22M13 35c11-2 20-11 22-22',
};

export const sprites = {
  garrotePeg: sprite(
    30,
    30,
    machine(0xb8a0ff, (craft) => {
      craft.plate('12 0, 5 4, 0 12, -3 11, 0 3, -9 2, -9 0', ARMOUR);
      craft.plate(disc({ x: -6, y: 0 }, 4.5), STEEL);
      craft.core({ x: -6, y: 0 }, 2.4);
    }),
  ),
};
