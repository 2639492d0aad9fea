import { easeOutCubic } from '../../../engine/index.ts';
import { circle, type Drawing } from '../../../view/art/drawing.ts';
import { slab } from '../../../view/art/kit/figures.ts';
import { machine } from '../../../view/art/kit/machine.ts';
import { ARMOUR, STEEL } from '../../../view/art/kit/materials.ts';
import { sprite } from '../../../view/art/recipe.ts';
import { courseOf, emitAt, emitBehind, ripple, solid, tail } from '../../../view/brush.ts';
import { loft, type WeaponLook } from '../../../view/weapons/look.ts';

/** A spinning drum that skips like a stone, and leaves rings as on a pond. */
export const look: WeaponLook = {
  fly(easel, at, bullet) {
    const height = loft(at, bullet, 42);
    emitBehind(easel, 'glitter', at, 300).speed(25).life(0.5);
    tail(easel, at, courseOf(at), 90, 22).tint(0x3098ff, 0.8);
    solid(easel, 'skipDrum', at, 42 + 14 * height)
      .stretched(0.8 + 0.2 * Math.sin(50 * bullet.age), 1)
      .turned(bullet.angle)
      .tint(0xffffff, 1.3);
  },
  effects: {
    explosion: {
      emit: (easel, cue) =>
        emitAt(easel, 'shard', cue, 50, 3)
          .speed(260)
          .aim(-Math.PI / 2, 1)
          .life(0.5),
      life: 0.8,
      isLow: true,
      blast: { reach: 1.1, flash: 0.3, force: 1600, ragged: 0, ring: 0 },
      draw(easel, cue, t) {
        for (let i = 0; i < 3; i++)
          ripple(
            easel,
            cue,
            cue.size * easeOutCubic(t) * (1 - 0.28 * i),
            1.5 * (1 - t) ** 1.5,
            0.22,
          );
      },
    },
  },
};

export const icon: Drawing = {
  body: circle(40, 13, 5),
  line: 'M3 22c5 1 8 6 9 14 3-13 11-14 14 0 1-8 4-14 9-18',
  faint: 'M5 40c4 3 10 3 14 0M21 41c3 2 8 2 11 0',
};

export const sprites = {
  skipDrum: sprite(
    26,
    32,
    machine(0x80d0ff, (craft) => {
      craft.plate('8 0, 8 11, -8 11, -8 0', { ...ARMOUR, camber: 1.2 });
      craft.plate(slab(-10, 9, 10, 13.5, 1.2), STEEL);
      craft.strip('-6 4, 6 4', 1.1);
    }),
  ),
};
