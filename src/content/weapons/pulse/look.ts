import type { Drawing } from '../../../view/art/drawing.ts';
import { courseOf, emitAt, emitBehind, light, ripple, tail } from '../../../view/brush.ts';
import type { WeaponLook } from '../../../view/weapons/look.ts';

export { sprites } from './art.ts';

/** Cyan bolts that leave a thread of ions, and ring where they land. */
export const look: WeaponLook = {
  fly(easel, at, { age }) {
    const course = courseOf(at);
    // A volley leaves from one point, where its bolts would add up to a block of white.
    const gain = Math.min(1, 0.2 + 9 * age);
    tail(easel, at, course, Math.min(110, 20 + 1100 * age), 15).tint(at.color, 0.8 * gain);
    light(easel, 'pulseBolt', at, 54)
      .turned(course)
      .tint(0xffffff, 1.3 * gain);
    emitBehind(easel, 'ion', at, 900).life(0.3);
  },
  effects: {
    impact: {
      emit: (easel, cue) => emitAt(easel, 'crackle', cue, 26, 2).aim(courseOf(cue), 1.4),
      life: 0.2,
      draw: (easel, cue, t) =>
        ripple(easel, cue, 10 + 20 * t, 1.6 * (1 - t))
          .stretched(0.55, 1)
          .turned(courseOf(cue)),
    },
  },
};

export const icon: Drawing = {
  body: 'M24 3l3 6-3 15-3-15zM12 12l2.5 5L12 28 9.5 17zM36 12l2.5 5L36 28l-2.5-11z',
  line: 'M12 44v-5l7-5h10l7 5v5M20 34v-5M28 34v-5',
  faint: 'M19 41h10',
};
