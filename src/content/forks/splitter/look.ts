import { SIDES } from '../../../game/weapons/aim.ts';
import type { Drawing } from '../../../view/art/drawing.ts';
import { neon } from '../../../view/art/kit/neon.ts';
import { sprite } from '../../../view/art/recipe.ts';
import { courseOf, emitAt, emitBehind, light, line, tail } from '../../../view/brush.ts';
import type { WeaponLook } from '../../../view/weapons/look.ts';

/** Glass darts that shrink as they divide, and leave a tree of light. */
export const look: WeaponLook = {
  fly(easel, at, { age, pierce }) {
    const course = courseOf(at);
    tail(easel, at, course, Math.min(130, 900 * age), 9 + 2 * pierce).tint(0x20e0a0, 0.8);
    light(easel, 'splitterDart', at, 22 + 6 * pierce)
      .turned(course)
      .tint(at.color, 1);
    emitBehind(easel, 'ion', at, 500).speed(4).life(0.6);
  },
  effects: {
    impact: {
      emit: (easel, cue) => emitAt(easel, 'glint', cue, 24, 2).scatter(14),
      life: 0.3,
      draw(easel, cue, t) {
        for (const side of SIDES) {
          const heading = courseOf(cue) + 0.45 * side;
          line(easel, cue.x, cue.y, 46 * Math.cos(heading), 46 * Math.sin(heading), 7).tint(
            0x30e8b0,
            1.4 * (1 - t),
          );
        }
      },
    },
  },
};

export const icon: Drawing = {
  body: 'M24 26l5 7-5 8-5-8z',
  line: 'M24 41v5M22 27l-8-9M26 27l8-9M14 18L5 13M14 18l3-13M34 18l9-5M34 18L31 5',
};

export const sprites = {
  /** A cut gem with two points. */
  splitterDart: sprite(32, 20, (cell) =>
    neon(cell, 0x8fffe0, 1, [
      '-13 0, 2 -6, 13 -4, 5 0, 13 4, 2 6, -13 0.01',
      '-13 0, 5 0',
      '2 -6, -1 0, 2 6',
    ]),
  ),
};
