import { SPRITE_TARGETS } from '../../../engine/index.ts';
import { wakePoints } from '../../../game/dust/wake.ts';
import type { Drawing } from '../../../view/art/drawing.ts';
import { arc } from '../../../view/art/kit/figures.ts';
import { neon } from '../../../view/art/kit/neon.ts';
import { sprite } from '../../../view/art/recipe.ts';
import { courseOf, emitAt, light, lightning, makeSpot } from '../../../view/brush.ts';
import { slide } from '../../../view/weapons/beams.ts';
import type { WeaponLook } from '../../../view/weapons/look.ts';

/** The wake is drawn live in stretches of this many of its points. */
const STRIDE = 4;

const stretch = makeSpot();

/** A charge that runs back down the wake, and throws thorns of lightning to either side. */
export const look: WeaponLook = {
  effects: {
    muzzle: {
      life: 0.45,
      isLow: true,
      draw(easel, cue, t) {
        const wake = wakePoints();
        for (let i = wake.length - 1; i >= STRIDE; i -= STRIDE) {
          const [from, to] = [wake[i]!, wake[i - STRIDE]!];
          stretch.x = easel.x(from.x);
          stretch.y = easel.y(from.y);
          stretch.vx = to.x - from.x;
          stretch.vy = to.y - from.y;
          lightning(easel, stretch, cue.seed + i + Math.floor(5 * t), 12, 0x20a8ff, 1 - t);
        }
      },
    },
    trace: {
      emit: (easel, cue) => emitAt(easel, 'crackle', slide(cue, 1), 14, 1),
      life: 0.3,
      draw(easel, cue, t) {
        lightning(easel, cue, cue.seed, 8, 0x30c8ff, 1.3 * (1 - t));
        light(easel, 'wakeCoil', cue, 34)
          .turned(courseOf(cue))
          .tint(0xffffff, 1 - t);
      },
    },
  },
};

export const icon: Drawing = {
  body: 'M44 4l-3 12-9-9z',
  line: 'M35 12C20 16 34 36 5 43M27 19l-7-2 1-5-7-3M25 29l7 1-1 5 8 3M17 38l-3-6-4 1-3-7',
};

export const sprites = {
  /** A spark gap, which opens toward its bolt. */
  wakeCoil: sprite(
    30,
    30,
    (cell) => neon(cell, 0xb0f0ff, 1, [arc(10, 40, 320), arc(5, 60, 300), '0 0, 11 0']),
    SPRITE_TARGETS.soft,
  ),
};
