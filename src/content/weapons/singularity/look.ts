import { easeOutCubic, TAU } from '../../../engine/index.ts';
import { circle, type Drawing } from '../../../view/art/drawing.ts';
import { emitAt, halo, solid } from '../../../view/brush.ts';
import { shock } from '../../../view/effects/blast.ts';
import type { WeaponLook } from '../../../view/weapons/look.ts';

export { sprites } from './art.ts';

/** A black hole that swallows the dust, and then gives it all back along two jets. */
export const look: WeaponLook = {
  fly(easel, at, { age, life, area }) {
    const open = Math.min(easeOutCubic(Math.min(1, 3 * age)), 0.15 + 5 * life);
    for (let i = 0; i < 3; i++) {
      const fall = (age * 1.1 + i / 3) % 1;
      easel.frame.world
        .ring(at.x, at.y, 40 + area * (1 - fall * fall), 2, 0.4, 22)
        .turned(i * 2.1 + 4 * fall)
        .tint(at.color, 0.9 * fall * open);
    }
    halo(easel, at, 150 * open, 0.5);
    solid(easel, 'singularity', at, 4.6 * at.size * open)
      .turned(6 * age)
      .tint(0xffffff, 1.2);
    easel.frame.forces
      .add(at.x, at.y, 1.5 * area)
      .hollow(0.25)
      .outward(-1500)
      .swirl(800)
      .ragged(0.9, at.seed);
    emitAt(easel, 'infall', at, 3600 * easel.dt)
      .scatter(1.2 * area)
      .speed(-260);
  },
  effects: {
    explosion: {
      emit(easel, cue) {
        shock(easel, cue, cue.size);
        for (let side = 0; side < 2; side++)
          emitAt(easel, 'spark', cue, 700, 6)
            .speed(1100)
            .aim(cue.seed * TAU + side * Math.PI, 0.14);
      },
      life: 0.7,
      blast: { reach: 1.2, flash: 0.42, force: 4200, ragged: 0.3, ring: 1.2 },
      draw: (easel, cue, t) =>
        easel.frame.world
          .glow(cue.x, cue.y, cue.size * (1 + t))
          .stretched(1, 0.07)
          .turned(cue.seed * TAU)
          .tint(cue.color, 4 * (1 - t) ** 2),
    },
  },
};

export const icon: Drawing = {
  hub: circle(24, 24, 5),
  line: 'M24 15c9 0 15 6 15 15',
  faint: 'M22 8c10-2 19 3 23 12',
  spin: 3,
};
