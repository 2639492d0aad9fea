import { easeOutCubic, TAU } from '../../../engine/index.ts';
import { SIDES } from '../../../game/weapons/aim.ts';
import type { Drawing } from '../../../view/art/drawing.ts';
import { slab } from '../../../view/art/kit/figures.ts';
import { machine } from '../../../view/art/kit/machine.ts';
import { ARMOUR, STRUCTURE } from '../../../view/art/kit/materials.ts';
import { PIVOT } from '../../../view/art/kit/shape.ts';
import { sprite } from '../../../view/art/recipe.ts';
import { emitAt, halo, rays, ripple, solid } from '../../../view/brush.ts';
import { presence, type WeaponLook } from '../../../view/weapons/look.ts';
import type { Charge } from './rules.ts';

/** Canisters with a lamp that goes out once they have been sprung. A loop raises a cross of light from each. */
export const look: WeaponLook = {
  isLow: true,
  fly(easel, at, bullet) {
    const gain = presence(bullet, 0.25);
    const { isSprung } = bullet.own as Charge;
    halo(easel, at, 46, isSprung ? 0.25 : 0.7);
    easel.frame.world
      .ring(at.x, at.y, 34, 3, 0.8)
      .turned(3 * bullet.age)
      .tint(at.color, 0.8 * gain);
    solid(easel, 'loopCharge', at, 48 * gain)
      .turned(bullet.angle)
      .tint(0xffffff, isSprung ? 0.8 : 1.3);
  },
  effects: {
    explosion: {
      emit: (easel, cue) => emitAt(easel, 'shock', cue, 500, 6).speed(5 * cue.size),
      life: 0.5,
      blast: { reach: 1, flash: 0.35, force: 1900, ragged: 0.2, ring: 0 },
      draw(easel, cue, t) {
        for (const tilt of SIDES)
          ripple(easel, cue, cue.size * easeOutCubic(t), 1.3 * (1 - t), 0.1)
            .stretched(1, 0.4)
            .turned(TAU * cue.seed + 0.8 * tilt);
      },
    },
    shockWave: {
      life: 0.6,
      draw: (easel, cue, t) => rays(easel, cue, 4, cue.size * (0.6 + t), 16, 1.3 * (1 - t)),
    },
  },
};

export const icon: Drawing = {
  body: 'M20 3h8v10h-8z',
  line: 'M31 9.5a16 16 0 0 1 9 12',
  faint: 'M24 17v3',
  spin: 4,
};

export const sprites = {
  loopCharge: sprite(
    32,
    26,
    machine(0xa0ffb0, (craft) => {
      for (const y of [6, 0])
        craft.plate(slab(-12, y - 3.2, 12, y + 3.2, 1.6), { ...ARMOUR, camber: 0.9 });
      craft.plate('3.5 0, 3.5 10, -3.5 10, -3.5 0', STRUCTURE);
      craft.core(PIVOT, 2.6);
    }),
  ),
};
