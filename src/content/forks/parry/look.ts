import { easeOutCubic, SPRITE_TARGETS, TAU } from '../../../engine/index.ts';
import type { Drawing } from '../../../view/art/drawing.ts';
import { neon } from '../../../view/art/kit/neon.ts';
import { sprite } from '../../../view/art/recipe.ts';
import { courseOf, emitAt, light, ripple, tail } from '../../../view/brush.ts';
import { progressOf, type WeaponLook } from '../../../view/weapons/look.ts';
import { beside } from '../../../view/weapons/spans.ts';

/** A ring of shields that is flung outward, and the arrows that it makes of enemy shots. */
export const look: WeaponLook = {
  fly(easel, at, bullet) {
    const isRiposte = !bullet.own;
    if (isRiposte) {
      tail(easel, at, courseOf(at), 110, 10).tint(at.color, 1.2);
      return void light(easel, 'parryShield', at, 22).turned(courseOf(at)).tint(0xffffff, 1.4);
    }
    const t = progressOf(bullet);
    const reach = bullet.area * easeOutCubic(t);
    const gain = Math.min(1, 3 * (1 - t));
    ripple(easel, at, 0.9 * reach, 0.35 * gain, 0.15);
    for (let i = 0; i < 12; i++) {
      const bearing = (TAU * i) / 12 + 0.5 * t;
      light(easel, 'parryShield', beside(at, bearing, 0.93 * reach), 10 + 0.2 * reach)
        .turned(bearing)
        .tint(0x80ffc0, gain);
    }
    easel.frame.forces
      .add(at.x, at.y, 1.2 * reach)
      .hollow(0.7)
      .outward(1100 * gain);
  },
  effects: {
    impact: {
      emit: (easel, cue) => emitAt(easel, 'crackle', cue, 24, 2),
      life: 0.2,
      draw: (easel, cue, t) =>
        light(easel, 'flare', cue, 70)
          .turned(0.8)
          .tint(cue.color, 1.3 * (1 - t)),
    },
  },
};

export const icon: Drawing = {
  body: 'M17 5c9 11 9 27 0 38L6 37c5-8 5-18 0-26z',
  line: 'M27 24l16 14M36 39l7-1-1-7',
  faint: 'M43 9L29 21',
};

export const sprites = {
  parryShield: sprite(
    26,
    44,
    (cell) => neon(cell, 0x90ffc8, 1.2, ['-3 -17, ~14 0, -3 17, -8 10, ~0 0, -8 -10, -3 -17']),
    SPRITE_TARGETS.soft,
  ),
};
