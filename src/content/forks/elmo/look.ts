import { SPRITE_TARGETS } from '../../../engine/index.ts';
import type { Drawing } from '../../../view/art/drawing.ts';
import { neon } from '../../../view/art/kit/neon.ts';
import { sprite } from '../../../view/art/recipe.ts';
import { emitAt, halo, light, ripple } from '../../../view/brush.ts';
import type { WeaponLook } from '../../../view/weapons/look.ts';

/** A violet brush of sparks that stands up from each enemy in the charged dust. */
export const look: WeaponLook = {
  warm: (easel, at, readiness) =>
    ripple(easel, at, 30 + 110 * readiness, 0.4 * (1 - readiness), 0.1),
  effects: {
    lightning: {
      emit: (easel, cue) =>
        emitAt(easel, 'ion', cue, 110, 2)
          .scatter(2 * cue.size)
          .drift(0, -130)
          .life(0.5),
      life: 0.5,
      draw(easel, cue, t) {
        const width = (56 + 1.5 * cue.size) * Math.min(1, 0.3 + 6 * t);
        halo(easel, cue, 0.6 * width, 0.5 * (1 - t));
        cue.y -= 0.45 * width;
        light(easel, 'elmoBrush', cue, width)
          .stretched(Math.floor(9 * t + 2 * cue.seed) % 2 === 0 ? 1 : -1, 1)
          .tint(0xffffff, 1.4 * (1 - t));
      },
    },
  },
};

export const icon: Drawing = {
  body: 'M24 30l7 7-7 7-7-7z',
  line: 'M24 30l-2-9 4-7-3-11M22 21l-8-4-2-9M25 25l9-5 2-11M34 20l8-1M14 17l-8 1',
  faint: 'M3 39c4-3 7 2 10-1M35 38c3 3 6-2 10 1',
};

export const sprites = {
  elmoBrush: sprite(
    50,
    56,
    (cell) =>
      neon(cell, 0xa890ff, 0.7, [
        '0 23, -2 10, 2 0, -2 -10, 1 -23',
        '-1 15, -9 6, -10 -4, -17 -14',
        '0 17, 8 9, 11 -2, 18 -10',
        '-9 6, -19 1',
        '2 0, 8 -10, 9 -19',
        '-10 -4, -8 -17',
        '8 9, 19 5',
      ]),
    SPRITE_TARGETS.soft,
  ),
};
