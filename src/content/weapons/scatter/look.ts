import { easeOutCubic } from '../../../engine/index.ts';
import type { Drawing } from '../../../view/art/drawing.ts';
import { courseOf, emitAt, emitBehind, solid, tail } from '../../../view/brush.ts';
import type { WeaponLook } from '../../../view/weapons/look.ts';

export { sprites } from './art.ts';

/** Steel flechettes out of a cone of fire, which blows the dust ahead. */
export const look: WeaponLook = {
  fly(easel, at, { life }) {
    const course = courseOf(at);
    tail(easel, at, course, 64, 8).tint(0xffa850, Math.min(1.1, 9 * life));
    solid(easel, 'pellet', at, 24).turned(course).tint(0xffffff, 1.5);
    emitBehind(easel, 'spark', at, 130).speed(60).life(0.25);
  },
  effects: {
    muzzle: {
      emit: (easel, cue) =>
        emitAt(easel, 'spark', cue, 420, 8)
          .speed(760)
          .life(0.3)
          .aim(easel.pose.heading, 1)
          .drift(cue.vx, cue.vy),
      life: 0.22,
      draw(easel, cue, t) {
        const { x, y, heading } = easel.pose;
        const aheadX = Math.cos(heading);
        const aheadY = Math.sin(heading);
        easel.frame.world
          .ring(x, y, 50 + 120 * easeOutCubic(t), 2, 0.18, 70)
          .turned(heading)
          .tint(cue.color, 1.3 * (1 - t) ** 2);
        easel.frame.forces
          .add(x + aheadX * 150, y + aheadY * 150, 140)
          .push(aheadX * 2600, aheadY * 2600)
          .ragged(1, cue.seed);
      },
    },
    impact: {
      emit: (easel, cue) => emitAt(easel, 'shard', cue, 8, 1).life(0.3).aim(courseOf(cue), 1),
    },
  },
};

export const icon: Drawing = {
  body: 'M19 44l1-10h8l1 10zM24 3l2 5-2 7-2-7zM9 8l4.5 3L15 18l-5-5zM39 8l-4.5 3L33 18l5-5zM2 21l5.5.5L12 27l-7-2zM46 21l-5.5.5L36 27l7-2z',
  faint: 'M24 20v9M17 22l3.5 7M31 22l-3.5 7M15 30l2 1.5M33 30l-2 1.5',
};
