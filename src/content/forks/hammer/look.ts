import { magnitude } from '../../../engine/index.ts';
import type { Drawing } from '../../../view/art/drawing.ts';
import { slab } from '../../../view/art/kit/figures.ts';
import { machine } from '../../../view/art/kit/machine.ts';
import { ARMOUR, BRASS, STRUCTURE } from '../../../view/art/kit/materials.ts';
import { sprite } from '../../../view/art/recipe.ts';
import { courseOf, emitAt, emitBehind, halo, ripple, solid, tail } from '../../../view/brush.ts';
import type { WeaponLook } from '../../../view/weapons/look.ts';
import { spanLinks, spanToShip } from '../../../view/weapons/spans.ts';
import type { Whirl } from './rules.ts';

/** A brass maul that whirls out on its chain, and goes end over end when it is thrown. */
export const look: WeaponLook = {
  fly(easel, at, { own, angle: bearing, age }) {
    const { frame, pose } = easel;
    const isThrown = !own;
    if (isThrown) {
      tail(easel, at, courseOf(at), 240, 1.6 * at.size).tint(0xffa040, 0.8);
      emitBehind(easel, 'spark', at, 2200).scatter(at.size).speed(90);
      frame.forces.add(at.x, at.y, 3 * at.size).push(3 * at.vx, 3 * at.vy);
      return void solid(easel, 'maul', at, 2 * at.size)
        .turned(20 * age)
        .tint(0xffffff, 1.5);
    }
    const { wound } = own as Whirl;
    const orbit = magnitude(spanToShip(easel, at).vx, at.vy);
    frame.world
      .ring(pose.x, pose.y, orbit, 1.2 * at.size, 0.14)
      .turned(bearing - 0.45)
      .tint(0xff9830, 0.45 * wound);
    spanLinks(easel, 'chainLink', at, 24);
    if (wound === 1) halo(easel, at, 2 * at.size, 0.6);
    solid(easel, 'maul', at, 2.9 * at.size * (0.3 + 0.7 * wound))
      .turned(bearing)
      .tint(0xffffff, 1.25);
  },
  effects: {
    impact: {
      emit: (easel, cue) => emitAt(easel, 'shock', cue, 70, 3).speed(260).life(0.3),
      life: 0.25,
      draw: (easel, cue, t) => ripple(easel, cue, 16 + 30 * t, 1.4 * (1 - t)),
    },
  },
};

export const icon: Drawing = {
  body: 'M27 3l18 18-9 9-18-18z',
  line: 'M26 22L6 42M3 39l6 6',
  faint: 'M4 26C5 18 8 12 14 7M22 44c8-1 14-4 19-10',
};

export const sprites = {
  maul: sprite(
    48,
    52,
    machine(0xffc870, (craft) => {
      craft.plate('0 0, 0 3.4, -21 2.6, -21 0', STRUCTURE);
      craft.plate('16 0, 16 15, -4 15, -4 0', BRASS);
      craft.plate(slab(-7, 14, 19, 23, 2), ARMOUR);
      craft.strip('0 11, 12 11', 1);
      craft.core({ x: 6, y: 0 }, 3.6);
    }),
  ),
};
