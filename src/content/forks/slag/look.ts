import { smoothstepRange } from '../../../engine/index.ts';
import type { Drawing } from '../../../view/art/drawing.ts';
import { flicker, paintField } from '../../../view/art/kit/field.ts';
import { sprite } from '../../../view/art/recipe.ts';
import { courseOf, emitAt, emitBehind, light, tail } from '../../../view/brush.ts';
import { mixColor } from '../../../view/color.ts';
import { loft, progressOf, type WeaponLook } from '../../../view/weapons/look.ts';

/** White-hot drops that splash into pools, and crust over as they cool. */
export const look: WeaponLook = {
  isLow: true,
  flocks: true,
  fly(easel, at, bullet) {
    const isDrop = !bullet.own;
    if (isDrop) {
      loft(at, bullet, 36);
      tail(easel, at, courseOf(at), 46, 15).tint(0xffc850, 1.4);
      return void emitBehind(easel, 'ember', at, 400).speed(30).life(0.35);
    }
    const t = progressOf(bullet);
    const width = 2.3 * at.size * Math.min(1, 0.4 + 7 * t);
    light(easel, 'slagPool', at, width)
      .turned(9 * bullet.angle)
      .tint(mixColor(0xffffff, 0xd08030, t), 0.85 * (1 - t * t));
    emitAt(easel, 'spark', at, 60 * (1 - t) * easel.dt)
      .scatter(0.6 * at.size)
      .speed(110)
      .life(0.3);
  },
};

export const icon: Drawing = {
  body: 'M27 17c4-7 11-13 15-9s-5 9-15 9zM30 26c6-3 15-3 15 2s-9 3-15-2zM28 34c6 0 13 4 10 8s-8-2-10-8z',
  line: 'M6 44c16-6 18-26 4-38M9 13l1-7 7 1',
};

export const sprites = {
  /** A ragged pool of dark crust, which is molten in its cracks. */
  slagPool: sprite(60, 60, (cell) =>
    paintField(cell, 29, [0xb04008, 0xff8818, 0xffe8a0], (x, y, radius) => {
      const pool = smoothstepRange(0.9, 0.45, radius + 0.22 * flicker(0.4 * x + 1, 0.4 * y));
      const cracks = smoothstepRange(0.3, 0, Math.abs(flicker(0.42 * x + 0.5, 0.42 * y)));
      return pool * (0.22 + 0.6 * cracks + 0.3 * (1 - radius));
    }),
  ),
};
