import { magnitude, TAU } from '../../../engine/index.ts';
import { circle, type Drawing } from '../../../view/art/drawing.ts';
import { neon } from '../../../view/art/kit/neon.ts';
import { sprite } from '../../../view/art/recipe.ts';
import { courseOf, emitAt, light, tail } from '../../../view/brush.ts';
import type { WeaponLook } from '../../../view/weapons/look.ts';

/** A hose of tracer darts, from a turbine that spins as fast as the ship flies. */
export const look: WeaponLook = {
  fly(easel, at, { age }) {
    const course = courseOf(at);
    tail(easel, at, course, Math.min(170, 1400 * age), 10).tint(0x20b8ff, 1.2);
    light(easel, 'gatlingRound', at, 44)
      .turned(course)
      .tint(0xffffff, Math.min(1.4, 14 * age));
  },
  effects: {
    muzzle: {
      life: 0.2,
      draw(easel, cue, t) {
        const { frame, pose } = easel;
        for (let i = 0; i < 6; i++)
          frame.world
            .ring(pose.x, pose.y, 34, 3, 0.07)
            .turned((TAU * i) / 6 + (t * magnitude(cue.vx, cue.vy)) / 150)
            .tint(cue.color, 1 - t);
      },
    },
    impact: {
      emit: (easel, cue) => emitAt(easel, 'shard', cue, 7, 1).life(0.25).aim(courseOf(cue), 0.3),
    },
  },
};

export const icon: Drawing = {
  hub: circle(24, 24, 4),
  body: circle(24, 11, 4.5),
  faint: 'M26 3a21 21 0 0 1 13 6',
  spin: 6,
};

export const sprites = {
  /** Three chevrons in file. */
  gatlingRound: sprite(32, 14, (cell) =>
    neon(cell, 0x6ff0ff, 1.2, ['7 -4, 13 0, 7 4', '-1 -3, 3 0, -1 3', '-9 -2, -6 0, -9 2']),
  ),
};
