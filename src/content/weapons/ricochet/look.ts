import { easeOutCubic, TAU } from '../../../engine/index.ts';
import { circle, type Drawing } from '../../../view/art/drawing.ts';
import { courseOf, emitAt, emitBehind, line, ripple, solid, tail } from '../../../view/brush.ts';
import type { WeaponLook } from '../../../view/weapons/look.ts';

export { sprites } from './art.ts';

/** Pucks that trace their zigzag in light, and leave a diamond at each corner. */
export const look: WeaponLook = {
  flocks: true,
  fly(easel, at, { age }) {
    tail(easel, at, courseOf(at), 60, 24).tint(at.color, 0.9);
    solid(easel, 'disc', at, 32)
      .turned(20 * age)
      .tint(0xffffff, 1.4);
    ripple(easel, at, 16, 1.2);
    emitBehind(easel, 'ion', at, 2600).speed(3).life(0.6);
  },
  effects: {
    impact: {
      emit: (easel, cue) => emitAt(easel, 'crackle', cue, 24, 1).speed(260),
      life: 0.35,
      draw(easel, cue, t) {
        const reach = 14 + 18 * easeOutCubic(t);
        line(easel, cue.x, cue.y, -0.07 * cue.vx, -0.07 * cue.vy, 6).tint(cue.color, 0.8 * (1 - t));
        for (let i = 0; i < 4; i++) {
          const x = Math.cos((i * TAU) / 4) * reach;
          const y = Math.sin((i * TAU) / 4) * reach;
          line(easel, cue.x + x, cue.y + y, -y - x, x - y, 5).tint(cue.color, 1.3 * (1 - t));
        }
      },
    },
  },
};

export const icon: Drawing = {
  body: circle(37, 11, 7) + circle(37, 11, 2),
  line: 'M4 8l9 30 9-17 10 17 3.5-17',
  faint: 'M6 43h13M26 43h13M17 16h8',
};
