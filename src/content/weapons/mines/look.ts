import { easeOutCubic, TAU } from '../../../engine/index.ts';
import { circle, type Drawing } from '../../../view/art/drawing.ts';
import { emitAt, halo, ripple, solid } from '../../../view/brush.ts';
import { shock } from '../../../view/effects/blast.ts';
import type { WeaponLook } from '../../../view/weapons/look.ts';

export { sprites } from './art.ts';

/** Pucks that ping while they wait, and go off in three clean teal rings. */
export const look: WeaponLook = {
  isLow: true,
  fly(easel, at, { age, life }) {
    const ping = (age * 0.8) % 1;
    halo(easel, at, 34, 0.5);
    ripple(easel, at, 12 + at.size * ping, 0.8 * (1 - ping));
    solid(easel, 'mine', at, 34 * Math.min(1, 0.4 + 3 * age, 0.2 + 3 * life))
      .turned(at.seed * TAU + age)
      .tint(0xffffff, 1.2);
  },
  effects: {
    explosion: {
      emit(easel, cue) {
        shock(easel, cue, cue.size, 6);
        for (let i = 0; i < 3; i++)
          emitAt(easel, 'spark', cue, 130, 2)
            .speed(5 * cue.size)
            .aim(TAU * (cue.seed + i / 3), 0.3);
      },
      life: 0.55,
      blast: { reach: 1.05, flash: 0.3, force: 2600, ragged: 0.1, ring: 0.6 },
      draw(easel, cue, t) {
        for (let i = 0; i < 3; i++)
          easel.frame.world
            .ring(cue.x, cue.y, cue.size * (0.2 + 0.6 * easeOutCubic(t)), 7 * (1 - t) + 1, 0.26)
            .turned(TAU * (cue.seed + (i + 0.5) / 3) + t)
            .tint(cue.color, 1.6 * (1 - t));
      },
    },
  },
};

export const icon: Drawing = {
  hub: circle(24, 24, 11) + circle(24, 24, 3),
  line: 'M24 13V7M21.5 6h5',
  faint: 'M32 5a21 21 0 0 1 5 3',
  spin: 6,
};
