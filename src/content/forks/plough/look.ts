import { ship } from '../../../engine/index.ts';
import { SIDES } from '../../../game/weapons/aim.ts';
import type { Drawing } from '../../../view/art/drawing.ts';
import { PLAYER_CYAN } from '../../../view/art/kit/color.ts';
import { slab } from '../../../view/art/kit/figures.ts';
import { machine } from '../../../view/art/kit/machine.ts';
import { CUTTING_EDGE, STEEL } from '../../../view/art/kit/materials.ts';
import { sprite } from '../../../view/art/recipe.ts';
import { emitAt, light, partDust, solid } from '../../../view/brush.ts';
import type { WeaponLook } from '../../../view/weapons/look.ts';
import { beside, spanAlong, spanLine } from '../../../view/weapons/spans.ts';
import { WEDGE } from './rules.ts';

/** World units between the teeth of an edge. */
const PITCH = 26;

/** Two chainsaws in a V, whose teeth run back from the point and throw off a bow wave of sparks. */
export const look: WeaponLook = {
  fly(easel, at, { area }) {
    const { heading } = easel.pose;
    const gain = ship.stalled ? 0.35 : 1.2;
    const run = ship.stalled ? 0 : (190 * easel.frame.time) % PITCH;
    for (const side of SIDES) {
      const edge = heading + side * WEDGE.sweep;
      spanLine(easel, spanAlong(at, edge, area), 26).tint(0x2878f0, 0.6 * gain);
      for (let far = run; far < area; far += PITCH)
        solid(easel, 'ploughTooth', beside(at, edge, far), 42)
          .stretched(1, -side)
          .turned(edge)
          .tint(0xffffff, gain);
      if (ship.stalled) continue;
      partDust(easel, at, 60, 1300);
      emitAt(easel, 'spark', beside(at, edge, area), 320 * easel.dt)
        .color(0xffd890)
        .speed(420)
        .life(0.3)
        .aim(edge, 0.3);
    }
    light(easel, 'flare', at, 54).tint(at.color, 0.8 * gain);
  },
  effects: {
    impact: {
      emit: (easel, cue) =>
        emitAt(easel, 'spark', cue, 24, 2).color(0xffe8b0).speed(300).life(0.25),
    },
  },
};

export const icon: Drawing = {
  body: 'M24 4l3 7 5-1v6l6 1-1 5 6 2-1 5 4 4-5 3-17-19L7 36l-5-3 4-4-1-5 6-2-1-5 6-1v-6l5 1z',
  line: 'M24 29l6 14-6-3-6 3z',
};

export const sprites = {
  ploughTooth: sprite(
    28,
    28,
    machine(
      PLAYER_CYAN,
      (craft) => {
        craft.plate('-8 0, 9 11.5, 6 0.5, 6 -2', CUTTING_EDGE);
        craft.plate(slab(-10, -4, 10, 2, 1.5), STEEL);
        craft.strip('-5 -1, 5 -1', 0.9);
      },
      'free',
    ),
  ),
};
