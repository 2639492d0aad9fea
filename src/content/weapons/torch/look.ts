import type { Drawing } from '../../../view/art/drawing.ts';
import { courseOf, emitBehind, light, tail } from '../../../view/brush.ts';
import { mixColor } from '../../../view/color.ts';
import { progressOf, type WeaponLook } from '../../../view/weapons/look.ts';

export { sprites } from './art.ts';

/** A jet of flame, blue at its root, that billows as it goes. */
export const look: WeaponLook = {
  fly(easel, at, bullet) {
    const t = progressOf(bullet);
    const course = courseOf(at);
    const gain = Math.min(1, 3 * (1 - t));
    if (t < 0.35) tail(easel, at, course, 24 + 200 * t, 20).tint(0x4a7cff, 1.4 - 4 * t);
    light(easel, 'flame', at, 30 + 2.7 * at.size)
      .stretched(1.6, at.seed < 0.5 ? 1 : -1)
      .turned(course)
      .tint(mixColor(0xffffff, 0xff9050, t * t), 0.9 * gain);
    emitBehind(easel, 'fire', at, 1500)
      .scatter(at.size * 0.7)
      .drift(at.vx * 0.55, at.vy * 0.55)
      .life(0.4);
    easel.frame.forces.add(at.x, at.y, 30 + at.size).push(2.4 * at.vx, 2.4 * at.vy);
  },
};

export const icon: Drawing = {
  body: 'M17 24c5-8 14-12 25-14l-6 8 10 2-8 4 8 5-10 1 6 8c-11-2-20-6-25-14z',
  line: 'M3 19h7l4 3v4l-4 3H3z',
  faint: 'M23 24l8-3M23 24l8 3',
};
