import { circle, type Drawing } from '../../../view/art/drawing.ts';
import { emitAlong, emitAt, light, lightning } from '../../../view/brush.ts';
import { slide } from '../../../view/weapons/beams.ts';
import type { WeaponLook } from '../../../view/weapons/look.ts';

export { sprites } from './art.ts';

/** Lightning that writhes from one enemy to the next, with a burst of forks on each. */
export const look: WeaponLook = {
  warm: (easel, at, readiness) =>
    light(easel, 'arcNode', at, 100)
      .turned(easel.frame.time * 9)
      .tint(0xffffff, 0.7 * readiness),
  effects: {
    trace: {
      emit(easel, cue) {
        emitAlong(easel, 'ion', cue, 90).speed(40).life(0.5);
        emitAt(easel, 'crackle', slide(cue, 1), 22, 1);
      },
      life: 0.34,
      draw(easel, cue, t) {
        const seed = cue.seed + Math.floor(t * 4);
        lightning(easel, cue, seed, 9 - 4 * t, 0x5a9cff, 1.4 * (1 - t));
        lightning(easel, cue, seed + 0.5, 5, cue.color, 0.8 * (1 - t));
        slide(cue, 1);

        light(easel, 'arcNode', cue, 52)
          .turned(seed * 9)
          .tint(0xffffff, 0.75 * (1 - t));
      },
    },
  },
};

export const icon: Drawing = {
  body: circle(8, 39, 4) + circle(39, 9, 4) + circle(39, 38, 3),
  line: 'M11 36l3-13 8 5 2-14 6 4 6-6M22 28l8-1-1 8 7 2',
  faint: 'M14 23l-6-5 3-7M24 14l-3-5 2-5',
};
