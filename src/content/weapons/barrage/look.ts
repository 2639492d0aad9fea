import { easeOutCubic, TAU } from '../../../engine/index.ts';
import type { Drawing } from '../../../view/art/drawing.ts';
import { courseOf, emitAt, light, rays, ripple, solid, tail } from '../../../view/brush.ts';
import { mixColor } from '../../../view/color.ts';
import { loft, type WeaponLook } from '../../../view/weapons/look.ts';

export { sprites } from './art.ts';

/** Bombs that fall in ranks, and raise pillars of fire over glowing craters. */
export const look: WeaponLook = {
  fly(easel, at, bullet) {
    const height = loft(at, bullet, 60);
    tail(easel, at, courseOf(at), 70, 7).tint(0xb0c8ff, 0.5);
    solid(easel, 'bomb', at, 30 + 14 * height)
      .turned(courseOf(at))
      .tint(0xffffff, 1.4);
  },
  effects: {
    explosion: {
      emit: (easel, cue) =>
        emitAt(easel, 'fire', cue, 2 * cue.size, 4)
          .speed(2.6 * cue.size)
          .scatter(0.3 * cue.size)
          .drift(0, -110)
          .life(0.8),
      life: 0.8,
      isLow: true,
      blast: { reach: 1.1, flash: 0, force: 1800, ragged: 0.8, ring: 0 },
      draw(easel, cue, t) {
        const spread = easeOutCubic(t);
        const left = (1 - t) ** 2;
        ripple(easel, cue, cue.size * (0.3 + 0.7 * spread), 0.5 * left).stretched(1, 0.7);
        light(easel, 'cinder', cue, 1.3 * cue.size)
          .stretched(1, 0.7)
          .tint(0xff7040, 0.35 * (1 - t));
        rays(easel, cue, 5, cue.size * spread, 6, left);
        cue.y -= 0.45 * cue.size * spread;
        light(easel, 'flame', cue, cue.size * (0.7 + 0.6 * spread))
          .turned(-TAU / 4)
          .tint(0xffffff, 1.1 * left);
        cue.y -= 0.4 * cue.size * spread;
        solid(easel, 'fireball', cue, cue.size * (0.4 + 0.9 * spread))
          .stretched(1, 0.6)
          .tint(mixColor(0xffd070, 0x584450, spread), 1 - t)
          .cover(1 - t);
      },
    },
  },
};

export const icon: Drawing = {
  body: 'M5 9h8v9l-4 6-4-6zM20 15h8v9l-4 6-4-6zM35 21h8v9l-4 6-4-6z',
  line: 'M5 3l4 5 4-5M20 9l4 5 4-5M35 15l4 5 4-5',
  faint: 'M3 44h42M4 39l5-6 2 6 5-3 3 8',
};
