import { easeOutCubic } from '../../../engine/index.ts';
import { SIDES } from '../../../game/weapons/aim.ts';
import { circle, type Drawing } from '../../../view/art/drawing.ts';
import { GOLD } from '../../../view/art/kit/color.ts';
import { machine } from '../../../view/art/kit/machine.ts';
import { STEEL } from '../../../view/art/kit/materials.ts';
import { disc, PIVOT } from '../../../view/art/kit/shape.ts';
import { sprite } from '../../../view/art/recipe.ts';
import { courseOf, emitAt, solid, tail } from '../../../view/brush.ts';
import type { WeaponLook } from '../../../view/weapons/look.ts';
import { beside } from '../../../view/weapons/spans.ts';

/** Iron balls out of a bank of gun smoke on each flank. */
export const look: WeaponLook = {
  fly(easel, at, { age }) {
    tail(easel, at, courseOf(at), Math.min(80, 800 * age), 26).tint(0xff9830, 0.75);
    solid(easel, 'cannonball', at, 30)
      .turned(9 * age)
      .tint(0xffffff, 1.3);
  },
  effects: {
    muzzle: {
      emit(easel, cue) {
        for (const side of SIDES) {
          const out = easel.pose.heading + (side * Math.PI) / 2;
          emitAt(easel, 'fire', beside(cue, out, 26), 260, 5)
            .scatter(22)
            .speed(380)
            .life(0.35)
            .aim(out, 0.5)
            .drift(cue.vx, cue.vy);
        }
      },
      life: 0.7,
      isLow: true,
      draw(easel, cue, t) {
        for (let i = 0; i < 6; i++) {
          const out = courseOf(cue) + SIDES[i % 2]! * (1.1 + 0.47 * Math.floor(i / 2));
          solid(easel, 'fireball', beside(cue, out, 40 + 70 * easeOutCubic(t)), 50 + 60 * t)
            .turned(9 * cue.seed + i)
            .tint(0x9a9490, 0.55 * (1 - t))
            .cover(0.2 * (1 - t));
        }
      },
    },
    impact: {
      emit: (easel, cue) => emitAt(easel, 'shard', cue, 18, 2).speed(340).aim(courseOf(cue), 0.7),
    },
  },
};

export const icon: Drawing = {
  hub:
    'M24 4l6 12v24l-6 4-6-4V16z' +
    [14, 25, 36].map((y) => circle(5, y, 2.5) + circle(43, y, 2.5)).join(''),
  line: 'M18 18l-7-2M18 25h-7M18 32l-7 2M30 18l7-2M30 25h7M30 32l7 2',
};

export const sprites = {
  cannonball: sprite(
    24,
    24,
    machine(0xffd090, (craft) => {
      craft.plate(disc(PIVOT, 9), { ...STEEL, camber: 1.4, gloss: 1 });
      craft.livery('2 0, 2 10, -2 10, -2 0', GOLD);
      craft.strip('0 -7, 0 7', 0.8);
    }),
  ),
};
