import { smoothstepRange, SPRITE_TARGETS, TAU } from '../../../engine/index.ts';
import { SIDES } from '../../../game/weapons/aim.ts';
import type { Drawing } from '../../../view/art/drawing.ts';
import { flicker, paintField } from '../../../view/art/kit/field.ts';
import { sprite } from '../../../view/art/recipe.ts';
import { emitAt, light } from '../../../view/brush.ts';
import { presence, type WeaponLook } from '../../../view/weapons/look.ts';
import { beside } from '../../../view/weapons/spans.ts';

/** A palisade of blue flames, each on a bright rail that joins it to the next. */
export const look: WeaponLook = {
  isLow: true,
  fly(easel, at, post) {
    const gain = presence(post, 0.3);
    const lick = 1 + 0.15 * Math.sin(17 * post.age + TAU * at.seed);
    for (const side of SIDES) {
      const rail = beside(at, post.angle + (side * Math.PI) / 2, 0.75 * at.size);
      easel.frame.world
        .beam(rail.x, rail.y, 40, 5)
        .turned(post.angle)
        .tint(0x3880ff, 0.9 * gain);
    }
    at.y -= 0.35 * at.size * gain;
    light(easel, 'fencePost', at, 1.3 * at.size * gain)
      .stretched(1, lick)
      .tint(0xffffff, 0.85 * gain);
    emitAt(easel, 'ion', at, 70 * gain * easel.dt)
      .scatter(0.4 * at.size)
      .drift(0, -110)
      .life(0.5);
  },
};

export const icon: Drawing = {
  body: 'M9 12c5 8 6 15 4 24H5c-2-9 0-16 4-24zM24 4c6 10 7 21 4 32h-8c-3-11-2-22 4-32zM39 12c4 8 6 15 4 24h-8c-2-9-1-16 4-24z',
  line: 'M2 42h44',
};

export const sprites = {
  /** An upright flame with a hollow heart. */
  fencePost: sprite(
    32,
    58,
    (cell) =>
      paintField(cell, 28, [0x1838e0, 0x3888ff, 0xb8ecff], (x, y) => {
        const width =
          0.42 * smoothstepRange(-1, 0.45, y) * Math.sqrt(smoothstepRange(0.9, 0.45, y));
        const off = Math.abs(x + 0.05 * flicker(x, 0.6 * y)) / (width + 0.001);
        return smoothstepRange(1.1, 0.7, off) * (0.45 + 0.5 * off * smoothstepRange(-0.6, 0.6, y));
      }),
    SPRITE_TARGETS.soft,
  ),
};
