import { easeOutCubic, TAU } from '../../../engine/index.ts';
import type { Drawing } from '../../../view/art/drawing.ts';
import { courseOf, emitAt, emitBehind, halo, light } from '../../../view/brush.ts';
import type { WeaponLook } from '../../../view/weapons/look.ts';

export { sprites } from './art.ts';

/** Green spirits that weave toward their prey, and open into flowers of flame. */
export const look: WeaponLook = {
  flocks: true,
  fly(easel, at, { age }) {
    const course = courseOf(at) + 0.3 * Math.sin(16 * age + at.seed * TAU);
    halo(easel, at, 40, 0.45);
    light(easel, 'wisp', at, 54).turned(course).tint(0xffffff, 1);
    emitBehind(easel, 'ion', at, 1100).color(0x70ff50).speed(30).scatter(5);
  },
  effects: {
    explosion: {
      emit: (easel, cue) =>
        emitAt(easel, 'ion', cue, 2.5 * cue.size, 2)
          .speed(2 * cue.size)
          .drift(0, -40),
      life: 0.5,
      draw(easel, cue, t) {
        const { x, y } = cue;
        const reach = cue.size * (0.2 + 0.55 * easeOutCubic(t));
        easel.frame.forces
          .add(x, y, 1.6 * cue.size)
          .swirl(1600 * (1 - t))
          .outward(700);
        for (let i = 0; i < 5; i++) {
          const angle = TAU * (cue.seed + i / 5) + 1.4 * t;
          cue.x = x + Math.cos(angle) * reach;
          cue.y = y + Math.sin(angle) * reach;
          light(easel, 'flame', cue, cue.size)
            .turned(angle + 3.9)
            .tint(0x70ff70, 0.5 * (1 - t));
        }
      },
    },
  },
};

export const icon: Drawing = {
  body: 'M24 3c1 7 8 10 8 17a8 8 0 0 1-16 0c0-3 1-5 3-7l2 3c2-4 3-8 3-13zM9 27c1 5 6 7 6 12a6 6 0 0 1-12 0c0-4 5-6 6-12zM39 27c1 6 6 8 6 12a6 6 0 0 1-12 0c0-5 5-7 6-12z',
  faint: 'M24 32v3l-5 4M24 35l5 4',
};
