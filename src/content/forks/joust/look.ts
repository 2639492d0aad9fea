import { dist, lerp, ship, smoothstepRange, SPRITE_TARGETS } from '../../../engine/index.ts';
import { untilRock } from '../../../game/weapons/kit.ts';
import type { Drawing } from '../../../view/art/drawing.ts';
import { GOLD } from '../../../view/art/kit/color.ts';
import { paintField } from '../../../view/art/kit/field.ts';
import { machine } from '../../../view/art/kit/machine.ts';
import { BRASS } from '../../../view/art/kit/materials.ts';
import { sprite } from '../../../view/art/recipe.ts';
import { emitAt, light, partDust, solid } from '../../../view/brush.ts';
import { slide } from '../../../view/weapons/beams.ts';
import type { WeaponLook } from '../../../view/weapons/look.ts';
import { beside, onShip, spanAlong } from '../../../view/weapons/spans.ts';
import { lanceLength } from './rules.ts';

/** A tapering lance of light behind a golden guard, with a spiral that runs out to its point. */
export const look: WeaponLook = {
  fly(easel, at, lance) {
    const { heading } = easel.pose;
    const length = dist(ship, untilRock(ship, lance.angle, lanceLength(lance)));
    const gain = ship.stalled ? 0.15 : 1;
    onShip(easel, at);
    light(easel, 'lanceShaft', beside(at, heading, (length + 30) / 2), length - 10)
      .stretched(1, (7 * at.size) / Math.max(60, length))
      .turned(heading)
      .tint(0xffffff, 1.1 * gain);
    for (let i = 0; i < 6; i++) {
      const share = (1.6 * easel.frame.time + i / 6) % 1;
      const { x, y } = beside(at, heading, lerp(40, length, share));
      easel.frame.world
        .ring(x, y, 3 + 1.1 * at.size * (1 - share), 2.5)
        .stretched(0.4, 1)
        .turned(heading + 0.35)
        .tint(at.color, gain);
    }
    solid(easel, 'lanceGuard', beside(at, heading, 38), 30)
      .turned(heading)
      .tint(0xffffff, 1.2);
    partDust(easel, spanAlong(at, heading, length), 80, 1100);
    light(easel, 'flare', slide(at, 1), 60).tint(at.color, gain);
    emitAt(easel, 'spark', at, 500 * gain * easel.dt)
      .speed(300)
      .aim(heading + Math.PI, 1.2);
  },
};

export const icon: Drawing = {
  body: 'M45 3L21 33l-6-6zM9 25c8 1 13 6 14 14l-6-2-6-6z',
  line: 'M13 35l-8 8',
  faint: 'M27 9L16 18M39 21l-9 11',
};

export const sprites = {
  lanceShaft: sprite(
    100,
    36,
    (cell) =>
      paintField(
        cell,
        52,
        [0xe07010, 0xffc040, 0xfff4d8],
        (x, y) =>
          smoothstepRange(-0.94, -0.8, x) *
          smoothstepRange(0.94, 0.85, x) *
          (1 - Math.abs(y) / (0.02 + 0.15 * (1 - x))),
      ),
    SPRITE_TARGETS.soft,
  ),
  lanceGuard: sprite(
    28,
    40,
    machine(GOLD, (craft) => {
      craft.plate('11 0, ~0 3, -7 17, -10 15, -6 4, -6 0', BRASS);
      craft.strip('4 0, -2 6, -6 12', 0.9);
    }),
  ),
};
