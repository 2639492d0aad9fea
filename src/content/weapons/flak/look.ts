import { easeOutCubic } from '../../../engine/index.ts';
import type { Drawing } from '../../../view/art/drawing.ts';
import { courseOf, emitAt, emitBehind, rays, solid, tail } from '../../../view/brush.ts';
import { loft, type WeaponLook } from '../../../view/weapons/look.ts';

export { sprites } from './art.ts';

/** Shells on high arcs, which burst into stars of shrapnel round a puff of soot. */
export const look: WeaponLook = {
  fly(easel, at, bullet) {
    const height = loft(at, bullet, 90);
    tail(easel, at, courseOf(at), 50, 9).tint(at.color, 0.6);
    solid(easel, 'flakShell', at, 22 + 12 * height)
      .turned(courseOf(at))
      .tint(0xffffff, 1.3);
    emitBehind(easel, 'ion', at, 500).life(0.5).speed(4);
  },
  effects: {
    explosion: {
      emit: (easel, cue) =>
        emitAt(easel, 'shard', cue, 2 * cue.size, 5)
          .speed(4.2 * cue.size)
          .life(0.45),
      life: 0.55,
      blast: { reach: 1.1, flash: 0.4, force: 1500, ragged: 1, ring: 0 },
      draw(easel, cue, t) {
        const spread = easeOutCubic(t);
        solid(easel, 'fireball', cue, cue.size * (0.9 + spread))
          .turned(cue.seed * 9)
          .tint(0x6a6470, 0.6 * (1 - t))
          .cover(0.3 * (1 - t));
        rays(easel, cue, 11, cue.size * (0.5 + 1.1 * spread), 7, 1.8 * (1 - t) ** 2);
      },
    },
  },
};

export const icon: Drawing = {
  body: 'M33 4l2.5 7 7-3-3 7 6.5 3-7 2 2 7-6.5-4-3.5 6-1.5-7-7.5-1 6-4.5L25 9l6.5 2.5z',
  line: 'M4 44h16M7 44l3-10 6 2-2 8',
  faint: 'M14 30l2-4M18 22l1-1M36 35v8M32 39h8M11 8v8M7 12h8',
};
