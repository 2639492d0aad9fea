import { magnitude, ship } from '../../../engine/index.ts';
import { circle, type Drawing } from '../../../view/art/drawing.ts';
import { machine } from '../../../view/art/kit/machine.ts';
import { CUTTING_EDGE, STRUCTURE } from '../../../view/art/kit/materials.ts';
import { sprite } from '../../../view/art/recipe.ts';
import { courseOf, emitAt, emitBehind, solid } from '../../../view/brush.ts';
import type { WeaponLook } from '../../../view/weapons/look.ts';
import { spanLine, spanToShip } from '../../../view/weapons/spans.ts';

/** Sickles on taut lines, which reap wider arcs as they swing out. */
export const look: WeaponLook = {
  fly(easel, at, { angle: bearing }) {
    const { frame, pose } = easel;
    const gain = ship.stalled ? 0.3 : 1;
    emitBehind(easel, 'glint', at, 500 * gain).scatter(at.size);
    const orbit = magnitude(spanToShip(easel, at).vx, at.vy);
    spanLine(easel, at, 3).tint(at.color, 0.35 * gain);
    frame.world
      .ring(pose.x, pose.y, orbit + 16, 2, 0.13, 52)
      .turned(bearing - 0.33)
      .tint(0x40e0b0, gain);
    solid(easel, 'centrifugeBlade', at, 3 * at.size)
      .turned(bearing)
      .tint(0xffffff, 1.25 * gain);
    frame.forces.add(at.x, at.y, 56).push(1400 * Math.cos(bearing), 1400 * Math.sin(bearing));
  },
  effects: {
    impact: {
      life: 0.18,
      emit: (easel, cue) =>
        emitAt(easel, 'spark', cue, 26, 2).speed(420).life(0.25).aim(courseOf(cue), 0.2),
      draw: (easel, cue, t) =>
        easel.frame.world
          .ring(cue.x, cue.y, 24, 4, 0.3)
          .turned(courseOf(cue) - 2 + 2 * t)
          .tint(cue.color, 1.5 * (1 - t)),
    },
  },
};

export const icon: Drawing = {
  hub: circle(24, 24, 3),
  body: 'M22 9V3c9-1 17 3 21 11-6-5-13-6-21-5z',
  line: 'M23 20V9',
  spin: 5,
};

export const sprites = {
  centrifugeBlade: sprite(
    46,
    46,
    machine(
      0x80f0d0,
      (craft) => {
        craft.plate('-20 -6, 4 -8, 4 -3, -20 -3', STRUCTURE);
        craft.plate('-2 -12, ~27 -10, 10 20, ~15 0, -2 -2', CUTTING_EDGE);
        craft.strip('4 -8, ~15 -5, 14 6', 0.9);
        craft.core({ x: 0, y: -6 }, 2.2);
      },
      'free',
    ),
  ),
};
