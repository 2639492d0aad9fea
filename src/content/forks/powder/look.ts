import { easeOutCubic } from '../../../engine/index.ts';
import { circle, type Drawing } from '../../../view/art/drawing.ts';
import { neon } from '../../../view/art/kit/neon.ts';
import { seeded } from '../../../view/art/kit/noise.ts';
import type { Shape } from '../../../view/art/kit/shape.ts';
import { sprite } from '../../../view/art/recipe.ts';
import { emitAt, halo, light, rays } from '../../../view/brush.ts';
import type { WeaponLook } from '../../../view/weapons/look.ts';

/** Heaps of glittering grains, which go up one after another like a string of firecrackers. */
export const look: WeaponLook = {
  isLow: true,
  fly(easel, at, { own, age, angle: course }) {
    const isLit = own !== undefined;
    halo(easel, at, 34, 0.3).stretched(1.3, 0.6).turned(course);
    light(easel, 'powderHeap', at, 74)
      .turned(course)
      .tint(0xffffff, Math.min(isLit ? 1.8 : 1.2, 5 * age));
    emitAt(easel, isLit ? 'crackle' : 'glint', at, (isLit ? 400 : 50) * easel.dt).scatter(14);
  },
  effects: {
    explosion: {
      emit: (easel, cue) =>
        emitAt(easel, 'glitter', cue, 150, 4)
          .speed(2.4 * cue.size)
          .life(0.8),
      life: 0.4,
      blast: { reach: 1.1, flash: 0.55, force: 1400, ragged: 1, ring: 0 },
      draw: (easel, cue, t) =>
        rays(easel, cue, 16, cue.size * (0.5 + easeOutCubic(t)), 3.5, 1.5 * (1 - t)),
    },
    impact: { emit: (easel, cue) => emitAt(easel, 'fire', cue, 70, 2).scatter(0.4 * cue.size) },
  },
};

export const icon: Drawing = {
  body:
    'M34 3l2 7 7-3-4 7 7 3-8 1 1 8-5-6-6 4 2-7-7-3 8-1z' +
    circle(7, 41, 3) +
    circle(16, 38, 2.5) +
    circle(20, 30, 2),
  faint: 'M4 32l1-1M13 29l1-1M25 39l1-1M15 45l1-1M27 31l1-1',
};

/** Grains strewn along the x axis. */
function grains(): Shape[] {
  const random = seeded(11);
  return Array.from({ length: 34 }, () => {
    const x = 44 * (random() - 0.5);
    const y = 9 * (random() + random() - 1);
    return [
      { x, y },
      { x: x + 0.6, y },
    ];
  });
}

export const sprites = {
  powderHeap: sprite(54, 26, (cell) => neon(cell, 0xffc050, 1, grains())),
};
