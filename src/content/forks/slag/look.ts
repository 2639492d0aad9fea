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
  fly(stage, at, bullet) {
    if (!bullet.own) {
      loft(at, bullet, 36);
      tail(stage, at, courseOf(at), 46, 15).tint(0xffc850, 1.4);
      return void emitBehind(stage, 'ember', at, 400).speed(30).life(0.35);
    }
    const t = progressOf(bullet);
    const width = 2.3 * at.size * Math.min(1, 0.4 + 7 * t);
    light(stage, 'slagPool', at, width)
      .turned(bullet.angle)
      .tint(mixColor(0xffffff, 0xd08030, t), 1.1 * (1 - t * t));
    emitAt(stage, 'spark', at, 60 * (1 - t) * stage.dt)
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
  /** A splash with fingers ahead, and plates of crust afloat on it. */
  slagPool: sprite(60, 60, (cell) =>
    paintField(cell, 29, [0xc85808, 0xffa020, 0xfff0b0], (x, y, radius) => {
      const edge =
        0.66 +
        0.22 * Math.cos(7 * Math.atan2(y, x)) * smoothstepRange(-0.9, 0.8, x) +
        0.08 * flicker(0.3 * x, 0.3 * y);
      const crust =
        smoothstepRange(0.02, 0.2, Math.abs(flicker(0.3 * x + 0.5, 0.3 * y))) *
        smoothstepRange(edge, edge - 0.15, radius);
      return smoothstepRange(edge + 0.04, edge, radius) * (0.95 - 0.7 * crust);
    }),
  ),
};
