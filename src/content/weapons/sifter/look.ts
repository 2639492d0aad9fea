import { ship } from '../../../engine/index.ts';
import { isInDust } from '../../../game/weapons/course.ts';
import type { Drawing } from '../../../view/art/drawing.ts';
import { around } from '../../../view/art/kit/figures.ts';
import { neon } from '../../../view/art/kit/neon.ts';
import { sprite } from '../../../view/art/recipe.ts';
import { courseOf, emitAt, emitBehind, light, tail } from '../../../view/brush.ts';
import { presence, type WeaponLook } from '../../../view/weapons/look.ts';

/** Four-pointed stars that condense out of the dust, and curl away on threads of it. */
export const look: WeaponLook = {
  flocks: true,
  warm(easel, at, readiness) {
    const draught = isInDust(ship) ? 3 : 1;
    emitAt(easel, 'infall', at, 500 * draught * easel.dt)
      .scatter(130)
      .drift(at.vx, at.vy);
    easel.frame.forces.add(at.x, at.y, 150).outward(-500 * draught * readiness);
  },
  fly(easel, at, mote) {
    const gain = presence(mote, 0.12);
    tail(easel, at, courseOf(at), Math.min(70, 300 * mote.age), 11).tint(0x8058ff, gain);
    light(easel, 'sifterMote', at, 40)
      .turned(7 * mote.age)
      .tint(0xffffff, 1.3 * gain);
    emitBehind(easel, 'glint', at, 420).scatter(3).life(0.6);
  },
  effects: {
    impact: { emit: (easel, cue) => emitAt(easel, 'glitter', cue, 22, 1).speed(120).life(0.5) },
  },
};

export const icon: Drawing = {
  body: 'M6 22h36L28 36v9h-8v-9zM24 2l2 5 5 2-5 2-2 5-2-5-5-2 5-2z',
  line: 'M10 8v7M6.5 11.5h7M38 9v7M34.5 12.5h7',
  faint: 'M17 27h14',
};

export const sprites = {
  sifterMote: sprite(28, 28, (cell) =>
    neon(cell, 0xc0a8ff, 0.8, around(4, '10 0, ~1.5 1.5, 0 10')),
  ),
};
