import { magnitude } from '../../../engine/index.ts';
import { SIDES } from '../../../game/weapons/aim.ts';
import type { Drawing } from '../../../view/art/drawing.ts';
import { machine } from '../../../view/art/kit/machine.ts';
import { ARMOUR, STRUCTURE } from '../../../view/art/kit/materials.ts';
import { neon } from '../../../view/art/kit/neon.ts';
import { sprite } from '../../../view/art/recipe.ts';
import { courseOf, emitAlong, light, partDust, solid, tail } from '../../../view/brush.ts';
import { slide } from '../../../view/weapons/beams.ts';
import type { WeaponLook } from '../../../view/weapons/look.ts';
import { beside, spanLine } from '../../../view/weapons/spans.ts';
import { runUp } from './rules.ts';

/** Sights that stack up ahead as the run-up grows, and then an anvil of a slug down a square channel. */
export const look: WeaponLook = {
  warm(easel, at, readiness) {
    const { heading } = easel.pose;
    for (let i = 0; i <= 4 * runUp(); i++)
      light(easel, 'driverGate', beside(at, heading, 50 + 30 * i), 26 + 4 * i)
        .turned(heading)
        .tint(0xffffff, 0.9 * readiness);
  },
  effects: {
    trace: {
      emit: (easel, cue) =>
        emitAlong(easel, 'shard', cue, 260).scatter(cue.size).speed(700).aim(courseOf(cue), 0.1),
      life: 0.5,
      draw(easel, cue, t) {
        const course = courseOf(cue);
        const length = magnitude(cue.vx, cue.vy);
        const left = (1 - t) ** 2;
        for (const side of SIDES)
          spanLine(easel, beside(cue, course + (side * Math.PI) / 2, cue.size), 12).tint(
            0x8058ff,
            0.9 * left,
          );
        for (let far = 70; far < length * Math.min(1, 5 * t); far += 80)
          light(easel, 'driverGate', beside(cue, course, far + 50 * t), 1.5 * cue.size)
            .turned(course)
            .tint(0xb090ff, left);
        partDust(easel, cue, 130, 3200 * left);
        if (t >= 0.2) return;
        tail(easel, slide(cue, 5 * t), course, 260, 1.3 * cue.size).tint(cue.color, 1);
        solid(easel, 'driverSlug', cue, 2 * cue.size)
          .turned(course)
          .tint(0xffffff, 1.4);
      },
    },
    shockWave: { life: 0.4, blast: { reach: 4, flash: 0, force: 2200, ragged: 0.1, ring: 1 } },
  },
};

export const icon: Drawing = {
  body: 'M24 3l8 7v9H16v-9z',
  line: 'M16 29l8-5 8 5M16 37l8-5 8 5M16 45l8-5 8 5',
  faint: 'M9 6v39M39 6v39',
};

export const sprites = {
  driverGate: sprite(26, 36, (cell) =>
    neon(cell, 0xc8b8ff, 1.2, ['-8 -13, -2 -13, 8 0, -2 13, -8 13']),
  ),
  driverSlug: sprite(
    44,
    30,
    machine(0xc8b8ff, (craft) => {
      craft.plate('-6 0, -6 7, -19 10, -19 0', STRUCTURE);
      craft.plate('19 0, 11 12, -4 12, -8 6, -8 0', ARMOUR);
      craft.strip('13 0, 7 8, -2 8', 1);
    }),
  ),
};
