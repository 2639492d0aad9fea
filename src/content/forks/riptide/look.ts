import { easeOutCubic, lerp, SPRITE_TARGETS } from '../../../engine/index.ts';
import { circle, type Drawing } from '../../../view/art/drawing.ts';
import { around } from '../../../view/art/kit/figures.ts';
import { neon } from '../../../view/art/kit/neon.ts';
import { polar, type Shape } from '../../../view/art/kit/shape.ts';
import { sprite } from '../../../view/art/recipe.ts';
import { emitAt, halo, light } from '../../../view/brush.ts';
import type { WeaponLook } from '../../../view/weapons/look.ts';

/** A whirlpool that opens ahead of the ship, and winds the dust down into its eye. */
export const look: WeaponLook = {
  warm(easel, at, readiness) {
    const { heading } = easel.pose;
    easel.frame.world
      .ring(at.x, at.y, 50 + 40 * readiness, 3, 0.2)
      .turned(heading)
      .tint(at.color, readiness);
  },
  effects: {
    shockWave: {
      emit: (easel, cue) =>
        emitAt(easel, 'infall', cue, 1500, 12)
          .scatter(cue.size)
          .speed(-2 * cue.size),
      life: 0.8,
      isLow: true,
      draw(easel, cue, t) {
        const gain = Math.min(1, 8 * t) * (1 - t);
        light(easel, 'whirlpool', cue, 2.1 * cue.size * (1 - 0.7 * easeOutCubic(t)))
          .turned(5 * t)
          .tint(0x80b8ff, 1.6 * gain);
        halo(easel, cue, 0.7 * cue.size, 0.45 * gain);
        easel.frame.forces
          .add(cue.x, cue.y, 1.2 * cue.size)
          .outward(-1500 * gain)
          .swirl(2600 * gain);
      },
    },
  },
};

export const icon: Drawing = {
  hub: circle(24, 24, 3),
  line: 'M22 3C9 8 10 22 18 25',
  faint: 'M31 5c-8 1-12 5-13 9',
  spin: 3,
};

/** An arm that winds in from the rim to `inner`. */
const arm = (inner: number, first: number): Shape =>
  Array.from({ length: 20 }, (_, i) =>
    polar(lerp(56, inner, i / 19), first + 0.45 * i * i + 3 * i),
  );

export const sprites = {
  whirlpool: sprite(
    120,
    120,
    (cell) =>
      neon(cell, 0x4890ff, 0.7, [...around(4, arm(5, 0)), ...around(4, arm(22, 45).slice(0, 15))]),
    SPRITE_TARGETS.soft,
  ),
};
