import { easeOutCubic } from '../../../engine/index.ts';
import { isRamming } from '../../../game/combat/contact.ts';
import { circle, type Drawing } from '../../../view/art/drawing.ts';
import { machine } from '../../../view/art/kit/machine.ts';
import { BRASS, CUTTING_EDGE } from '../../../view/art/kit/materials.ts';
import { shape, turn } from '../../../view/art/kit/shape.ts';
import { sprite } from '../../../view/art/recipe.ts';
import { courseOf, emitAt, halo, solid, tail } from '../../../view/brush.ts';
import type { WeaponLook } from '../../../view/weapons/look.ts';
import { beside, spanLine, spanToShip } from '../../../view/weapons/spans.ts';

/** A horned charge on a boom, which blows a fan of fire forward. */
export const look: WeaponLook = {
  fly(easel, at, { age }) {
    const { heading } = easel.pose;
    const out = easeOutCubic(Math.min(1, 5 * age));
    const head = beside(at, heading, -60 * (1 - out));
    spanLine(easel, spanToShip(easel, head), 9).tint(0xc0d0f0, 0.7);
    halo(easel, head, 60, isRamming() ? 0.9 : 0.3);
    solid(easel, 'sparCharge', head, 70 * out)
      .turned(heading)
      .tint(0xffffff, 1.25);
  },
  effects: {
    explosion: {
      emit: (easel, cue) =>
        emitAt(easel, 'fire', cue, 1100, 10)
          .speed(4 * cue.size)
          .aim(easel.pose.heading, 1.6)
          .life(0.5),
      life: 0.45,
      blast: { reach: 1.1, flash: 0.4, force: 2600, ragged: 0.8, ring: 0 },
      draw(easel, cue, t) {
        for (let i = -3; i <= 3; i++) {
          const bearing = courseOf(cue) + 0.36 * i;
          tail(
            easel,
            beside(cue, bearing, cue.size * easeOutCubic(t)),
            bearing,
            cue.size * 0.9,
            15,
          ).tint(cue.color, 1.2 * (1 - t) ** 2);
        }
      },
    },
  },
};

export const icon: Drawing = {
  body: circle(33, 15, 7) + 'M3 45l4-15 11 11z',
  line: 'M13 35l15-15M38 10l6-6M33 8V2M40 15h6',
};

export const sprites = {
  sparCharge: sprite(
    44,
    40,
    machine(0xffd070, (craft) => {
      for (const bearing of [0, 50])
        craft.plate(turn(shape('19 0, 9 3, 9 0'), bearing), CUTTING_EDGE);
      craft.plate('12 0, ~12 13, -2 11, -17 3, -17 0', { ...BRASS, camber: 1.2 });
      craft.strip('-4 -8, -4 8', 1);
      craft.core({ x: 3, y: 0 }, 3);
    }),
  ),
};
