import { TAU } from '../../../engine/index.ts';
import type { Drawing } from '../../../view/art/drawing.ts';
import { around, cog } from '../../../view/art/kit/figures.ts';
import { machine } from '../../../view/art/kit/machine.ts';
import { ARMOUR, STEEL } from '../../../view/art/kit/materials.ts';
import { PIVOT } from '../../../view/art/kit/shape.ts';
import { sprite } from '../../../view/art/recipe.ts';
import { courseOf, emitAt, emitBehind, gauge, halo, solid, tail } from '../../../view/brush.ts';
import type { WeaponLook } from '../../../view/weapons/look.ts';

/** A clawed shell that clamps on, counts down on a dial, and bursts in a splash of acid green. */
export const look: WeaponLook = {
  fly(easel, at, { own, age, life }) {
    const isClamped = own !== undefined;
    if (isClamped) {
      gauge(easel, at.x, at.y, 38, 5, Math.min(1, life / 2)).tint(0x70e030, 1.1);
      halo(easel, at, 34, 0.4 + 0.3 * Math.sin(14 * age * age));
    } else {
      tail(easel, at, courseOf(at), 60, 12).tint(at.color, 0.8);
      emitBehind(easel, 'ooze', at, 160).speed(50).life(0.4);
    }
    solid(easel, 'limpet', at, isClamped ? 48 : 36)
      .turned(isClamped ? TAU * at.seed : 14 * age)
      .tint(0xffffff, 1.3);
  },
  effects: {
    explosion: {
      emit(easel, cue) {
        emitAt(easel, 'ooze', cue, 7 * cue.size, 8)
          .speed(7 * cue.size)
          .life(0.7);
        emitAt(easel, 'shard', cue, 30, 3);
      },
      life: 0.55,
      blast: { reach: 1, flash: 0.55, force: 2400, ragged: 1, ring: 0.5 },
    },
  },
};

export const icon: Drawing = {
  body: 'M9 28a15 15 0 0 1 30 0z',
  line: 'M11 28l-5 7 4 7M37 28l5 7-4 7M24 13V5l6 2',
  faint: 'M14 45a10 10 0 0 1 20 0M18 28l3-11M30 28l-3-11',
};

export const sprites = {
  limpet: sprite(
    36,
    36,
    machine(
      0xb4f06a,
      (craft) => {
        for (const claw of around(4, '5 -3, 13 -4, 15.5 3, 11 0, 5 3')) craft.plate(claw, STEEL);
        craft.plate(cog(10, 7.6, 9.2), { ...ARMOUR, camber: 1.2 });
        craft.core(PIVOT, 3.6);
      },
      'free',
    ),
  ),
};
