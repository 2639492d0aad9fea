import { TAU } from '../../../engine/index.ts';
import type { Drawing } from '../../../view/art/drawing.ts';
import { emitAt, light } from '../../../view/brush.ts';
import { mixColor } from '../../../view/color.ts';
import { progressOf, type WeaponLook } from '../../../view/weapons/look.ts';

export { sprites } from './art.ts';

/** A road of embers that cools from gold to red. */
export const look: WeaponLook = {
  isLow: true,
  fly(easel, at, bullet) {
    const { age } = bullet;
    const t = progressOf(bullet);
    const gain = Math.min(1, 8 * age) * (1 - t * t);
    at.color = mixColor(at.color, 0xc03408, t);
    // Each patch first darkens those beneath it, so that a pile keeps its grain instead of burning flat.
    easel.frame.world
      .glow(at.x, at.y, 1.5 * at.size)
      .tint(0)
      .cover(gain);

    light(easel, 'cinder', at, at.size * (2 + 0.5 * t))
      .turned(TAU * at.seed + (at.seed - 0.5) * age)
      .tint(mixColor(0xffffff, 0xc04818, t), 0.8 * gain);
    emitAt(easel, 'fire', at, 130 * gain * easel.dt)
      .scatter(0.8 * at.size)
      .speed(22)
      .drift(0, -40)
      .life(0.8);
  },
};

export const icon: Drawing = {
  body: 'M44 4l-4 15-4-7-7-4zM29 19c0 9-3 15-9 19l-1-4c-4 6-9 9-15 10 1-6 4-11 10-15l-4-1c4-6 10-9 19-9z',
  faint: 'M23 25l-8 8M32 16l1-1M32 33l-3 6M15 16l-6 3',
};
