import { easeOutCubic, magnitude, TAU } from '../../../engine/index.ts';
import { circle, type Drawing } from '../../../view/art/drawing.ts';
import { machine } from '../../../view/art/kit/machine.ts';
import { ARMOUR, STEEL } from '../../../view/art/kit/materials.ts';
import { sprite } from '../../../view/art/recipe.ts';
import { courseOf, emitAt, emitBehind, noise, ripple, solid, tail } from '../../../view/brush.ts';
import type { WeaponLook } from '../../../view/weapons/look.ts';
import { beside } from '../../../view/weapons/spans.ts';

/** A torpedo on a trail of bubbles, which bursts in a crown of spray. */
export const look: WeaponLook = {
  fly(easel, at, { age }) {
    const course = courseOf(at);
    const run = Math.min(200, age * magnitude(at.vx, at.vy));
    for (let i = 1; 28 * i < run; i++)
      ripple(easel, beside(at, course, -14 - 28 * i), 4 + 2.4 * i, 1 - i / 8)
        .stretched(0.5, 1)
        .turned(course);
    tail(easel, at, course, 40 + 0.6 * run, 26).tint(0x18c8a8, 0.6);
    emitBehind(easel, 'ion', at, 1600).scatter(5).speed(50).life(0.6);
    easel.frame.forces.add(at.x, at.y, 60).outward(1500);
    solid(easel, 'torpedo', at, 78).turned(course).tint(0xffffff, 1.25);
  },
  effects: {
    explosion: {
      emit: (easel, cue) =>
        emitAt(easel, 'shock', cue, 900, 8)
          .speed(5 * cue.size)
          .drift(0.25 * cue.vx, 0.25 * cue.vy),
      life: 0.6,
      blast: { reach: 1.1, flash: 0.45, force: 2400, ragged: 0.5, ring: 0.5 },
      draw(easel, cue, t) {
        for (let i = 0; i < 9; i++)
          ripple(
            easel,
            beside(cue, (TAU * i) / 9 + cue.seed, 0.75 * cue.size * easeOutCubic(t)),
            cue.size * (0.08 + 0.2 * noise(cue.seed, i)),
            1.1 * (1 - t),
            0.5,
          );
      },
    },
  },
};

export const icon: Drawing = {
  body: 'M43 5c1 6-1 10-4 13L23 32l-7-7L30 9c3-3 7-5 13-4z',
  line: 'M16 25l-7 1 13 13 1-7M29 11l8 8',
  faint: circle(9, 39, 3) + circle(4, 45, 1.5),
};

export const sprites = {
  torpedo: sprite(
    56,
    22,
    machine(0x50f0d0, (craft) => {
      craft.plate('-15 1, -21 8, -25 8, -24 1', STEEL);
      craft.plate('25 0, ~24 5.4, 15 5.4, -10 5.4, -24 1.6, -24 0', { ...ARMOUR, camber: 1 });
      craft.livery('26 0, 26 7, 14 7, 14 0', 0x18a890);
      craft.seam('2 -5, 2 5');
      craft.strip('-12 0, 9 0', 1.1);
    }),
  ),
};
