import type { Drawing } from '../../../view/art/drawing.ts';
import { courseOf, emitBehind, solid, tail } from '../../../view/brush.ts';
import { burst } from '../../../view/effects/blast.ts';
import type { WeaponLook } from '../../../view/weapons/look.ts';

export { sprites } from './art.ts';

/** Missiles on long contrails, which end in round fireballs. */
export const look: WeaponLook = {
  flocks: true,
  fly(easel, at) {
    const course = courseOf(at);
    tail(easel, at, course, 74, 17).tint(at.color, 1.5);
    solid(easel, 'missile', at, 34).turned(course).tint(0xffffff, 1.2);
    emitBehind(easel, 'ember', at, 3600).speed(16).life(0.8);
  },
  effects: {
    explosion: {
      emit: (easel, cue) => burst(easel, cue, 5 * cue.size, 1.4 * cue.size),
      life: 0.6,
      blast: { reach: 1.3, flash: 0.6, force: 2000, ragged: 0.9, ring: 0.35 },
    },
  },
};

export const icon: Drawing = {
  body: 'M42 6l-3 9-15 15-6-6L33 9z',
  line: 'M23 19l-9-1-4 4 8 2M29 25l1 9-4 4-2-8M31 11l6 6',
  faint: 'M17 31c-5 5-5 9-12 12M12 29l-5 4M19 36l-3 5',
};
