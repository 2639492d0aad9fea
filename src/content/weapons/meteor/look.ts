import { circle, type Drawing } from '../../../view/art/drawing.ts';
import { courseOf, emitAt, emitBehind, light, solid } from '../../../view/brush.ts';
import type { WeaponLook } from '../../../view/weapons/look.ts';

export { sprites } from './art.ts';

/** A tumbling rock behind a bow shock, at the head of a comet's tail. */
export const look: WeaponLook = {
  fly(easel, at, { age, life }) {
    const { world, forces } = easel.frame;
    const course = courseOf(at);
    const size = at.size * Math.min(1, 0.3 + 4 * age, 0.1 + 5 * life);
    const flame = {
      x: at.x - Math.cos(course) * 1.3 * size,
      y: at.y - Math.sin(course) * 1.3 * size,
    };
    light(easel, 'flame', flame, 5.4 * size)
      .stretched(1.05 + 0.05 * Math.sin(age * 30), 1)
      .turned(course)
      .tint(0xffe0c0, 0.7);

    solid(easel, 'meteor', at, 1.85 * size).turned(course + 2.5 * age);
    world
      .ring(at.x, at.y, size * 1.02, 6, 0.45, 12)
      .turned(course)
      .tint(0xffb060, 0.9);
    forces
      .add(at.x, at.y, 2 * size)
      .outward(3000)
      .push(at.vx, at.vy);
    emitBehind(easel, 'fire', at, 1800)
      .scatter(0.85 * size)
      .life(0.9);
    emitBehind(easel, 'shard', at, 90).speed(150).scatter(size);
  },
  effects: {
    impact: {
      emit: (easel, cue) =>
        emitAt(easel, 'ooze', cue, 70, 2).speed(420).life(0.6).aim(courseOf(cue), 2.4),
    },
  },
};

export const icon: Drawing = {
  body: 'M9 24l9-4 9 5 2 9-6 9-11 1-7-9z',
  line: 'M13 18L28 6l-3 9L44 4 33 23l9-3-10 14',
  faint: circle(14, 34, 2.5) + 'M21 27l2 3M20 38h1',
};
