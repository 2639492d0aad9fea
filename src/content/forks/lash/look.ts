import { ship, TAU } from '../../../engine/index.ts';
import type { Drawing } from '../../../view/art/drawing.ts';
import { machine } from '../../../view/art/kit/machine.ts';
import { CUTTING_EDGE } from '../../../view/art/kit/materials.ts';
import { sprite } from '../../../view/art/recipe.ts';
import { courseOf, emitAt, emitBehind, light, solid } from '../../../view/brush.ts';
import { slide } from '../../../view/weapons/beams.ts';
import type { WeaponLook } from '../../../view/weapons/look.ts';
import { onShip, spanLine } from '../../../view/weapons/spans.ts';
import type { Whip } from './rules.ts';

/** A spine of barbs that tapers to a spark. */
export const look: WeaponLook = {
  fly(easel, at, { own }) {
    const { joints } = own as Whip;
    const gain = ship.stalled ? 0.4 : 1.25;
    onShip(easel, at);
    for (let i = 0; i < joints.length; i++) {
      const joint = joints[i]!;
      const share = (i + 1) / joints.length;
      at.vx = easel.drawnX(joint.prevX, joint.x) - at.x;
      at.vy = easel.drawnY(joint.prevY, joint.y) - at.y;
      spanLine(easel, at, 15).tint(0x1898ff, (0.3 + 0.8 * share) * gain);
      solid(easel, 'lashBarb', slide(at, 1), 36 - 12 * share)
        .turned(courseOf(at))
        .tint(0xffffff, gain);
    }
    const tip = joints.at(-1)!;
    at.vx = tip.vx;
    at.vy = tip.vy;
    light(easel, 'flare', at, 70).tint(at.color, gain);
    emitBehind(easel, 'ion', at, 1400).life(0.5);
  },
  effects: {
    impact: {
      emit: (easel, cue) => emitAt(easel, 'crackle', cue, 14, 1).aim(courseOf(cue), 0.4),
      life: 0.16,
      draw: (easel, cue, t) =>
        easel.frame.world
          .beam(cue.x, cue.y, 70, 4)
          .turned(TAU * cue.seed)
          .tint(cue.color, 1.5 * (1 - t)),
    },
  },
};

export const icon: Drawing = {
  body: 'M45 3l-3 11-8-7zM4 38l6 6 4-7-3-3z',
  line: 'M13 35c16 6 26-2 13-9S22 12 37 11',
  faint: 'M23 37l-2 6M33 33l6 3M25 25l-7 2M22 16l-5-4',
};

export const sprites = {
  lashBarb: sprite(
    28,
    28,
    machine(0x80e8ff, (craft) => {
      craft.plate('6 0, 3 3, 11 11, -3 5, -9 0', CUTTING_EDGE);
      craft.core({ x: -1, y: 0 }, 1.6);
    }),
  ),
};
