import { easeOutCubic } from '../../../engine/index.ts';
import type { Drawing } from '../../../view/art/drawing.ts';
import { neon } from '../../../view/art/kit/neon.ts';
import { sprite } from '../../../view/art/recipe.ts';
import { courseOf, emitAt, emitBehind, light } from '../../../view/brush.ts';
import { presence, type WeaponLook } from '../../../view/weapons/look.ts';
import { beside } from '../../../view/weapons/spans.ts';

/** Hot slugs out of a rocket's plume, with a stack of shock rings that marks the kick. */
export const look: WeaponLook = {
  fly(easel, at, bullet) {
    light(easel, 'kickSlug', at, 40)
      .turned(courseOf(at))
      .tint(0xffb860, 1.3 * presence(bullet, 0.06));
    emitBehind(easel, 'ember', at, 260).speed(20).life(0.35);
  },
  effects: {
    muzzle: {
      emit: (easel, cue) =>
        emitAt(easel, 'fire', cue, 700, 8)
          .speed(700)
          .life(0.35)
          .aim(easel.pose.heading + Math.PI, 0.5),
      life: 0.4,
      draw(easel, cue, t) {
        const { heading } = easel.pose;
        for (let i = 1; i <= 3; i++) {
          const { x, y } = beside(cue, heading, -34 * i * (0.4 + easeOutCubic(t)));
          easel.frame.world
            .ring(x, y, (12 + 11 * i) * (1 + t), 5 - i)
            .stretched(0.35, 1)
            .turned(heading)
            .tint(cue.color, 1.6 * (1 - t) ** 2);
        }
      },
    },
  },
};

export const icon: Drawing = {
  body: 'M24 3l9 19-9-4-9 4zM24 34l2 4-2 8-2-8zM14 31l0 5-6 7 2-9zM34 31l0 5 6 7-2-9z',
  line: 'M19 27h10',
  faint: 'M9 8v12M39 8v12',
};

export const sprites = {
  /** A blunt cup, open behind. */
  kickSlug: sprite(40, 20, (cell) =>
    neon(cell, 0xffb848, 1.5, ['-4 -5, ~18 -5, 14 0.01, ~18 5, -4 5', '-16 0, 8 0']),
  ),
};
