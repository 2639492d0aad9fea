import { easeOutCubic, SPRITE_TARGETS, TAU } from '../../../engine/index.ts';
import type { Drawing } from '../../../view/art/drawing.ts';
import { INK } from '../../../view/art/kit/color.ts';
import { around } from '../../../view/art/kit/figures.ts';
import { machine } from '../../../view/art/kit/machine.ts';
import { ARMOUR, BRASS } from '../../../view/art/kit/materials.ts';
import { neon } from '../../../view/art/kit/neon.ts';
import { polar } from '../../../view/art/kit/shape.ts';
import { sprite } from '../../../view/art/recipe.ts';
import { courseOf, emitAt, emitBehind, halo, light, solid, tail } from '../../../view/brush.ts';
import type { WeaponLook } from '../../../view/weapons/look.ts';
import type { Hornet } from './rules.ts';

/** Striped darts that hover in a V on blurred wings, and sting in six-sided sparks. */
export const look: WeaponLook = {
  flocks: true,
  fly(easel, at, { own, age }) {
    const isWaiting = (own as Hornet).berth !== undefined;
    const course = isWaiting ? easel.pose.heading : courseOf(at);
    at.y += isWaiting ? 3 * Math.sin(9 * age + TAU * at.seed) : 0;
    if (!isWaiting) emitBehind(easel, 'ion', at, 1100).scatter(3).life(0.45);
    tail(easel, at, course, isWaiting ? 24 : 60, 8).tint(at.color, 1);
    halo(easel, at, 14, 0.5 + 0.3 * Math.sin(70 * age))
      .stretched(0.35, 1.2)
      .turned(course);
    solid(easel, 'hornet', at, 26).turned(course).tint(0xffffff, 1.3);
  },
  effects: {
    explosion: {
      emit: (easel, cue) => emitAt(easel, 'crackle', cue, 70, 3).speed(7 * cue.size),
      life: 0.35,
      blast: { reach: 1, flash: 0.3, force: 1100, ragged: 0.4, ring: 0 },
      draw: (easel, cue, t) =>
        light(easel, 'hornetComb', cue, cue.size * (1 + 1.2 * easeOutCubic(t)))
          .turned(cue.seed * 6)
          .tint(0xffffff, (1 - t) ** 2),
    },
  },
};

export const icon: Drawing = {
  body: 'M24 3l5 12-5-2-5 2zM15 17l5 12-5-2-5 2zM33 17l5 12-5-2-5 2zM7 31l5 12-5-2-5 2zM41 31l5 12-5-2-5 2z',
  faint: 'M24 18v8M15 32v8M33 32v8',
};

export const sprites = {
  hornet: sprite(
    24,
    20,
    machine(0xffdc50, (craft) => {
      craft.plate('3 1, -2 7.5, -6 7, -2 1', { ...ARMOUR, bevel: 0.3 });
      craft.plate('9.5 0, ~6 3.4, 1 2, ~-4 4.4, -9.5 0', { ...BRASS, bevel: 0.3 });
      for (const x of [-1, -4.5]) craft.livery(`${x} 0, ${x} 3, ${x - 1.6} 3, ${x - 1.6} 0`, INK);
      craft.core({ x: 5, y: 0 }, 1.4);
    }),
  ),
  hornetComb: sprite(
    48,
    48,
    (cell) =>
      neon(cell, 0xffdc50, 0.8, [
        ...around(6, [polar(19, 0), polar(19, 60)]),
        ...around(6, [polar(19, 0), polar(10, 0), polar(10, 60)]),
      ]),
    SPRITE_TARGETS.soft,
  ),
};
