import { magnitude, ship } from '../../../engine/index.ts';
import { circle, type Drawing } from '../../../view/art/drawing.ts';
import { machine } from '../../../view/art/kit/machine.ts';
import { crystal } from '../../../view/art/kit/materials.ts';
import { sprite } from '../../../view/art/recipe.ts';
import { emitAt, emitBehind, solid } from '../../../view/brush.ts';
import type { WeaponLook } from '../../../view/weapons/look.ts';

/** Nuggets on thin arcs, like a planet's rings, which crumble to sand on what they meet. */
export const look: WeaponLook = {
  fly(easel, at, { angle: bearing, age }) {
    const { pose, frame } = easel;
    const orbit = magnitude(at.x - pose.x, at.y - pose.y);
    frame.world
      .ring(pose.x, pose.y, orbit, 3, 0.24, 16)
      .turned(bearing - 0.75)
      .tint(0xe0a050, 0.6);
    solid(easel, 'nugget', at, 28 + 10 * at.seed)
      .turned(5 * age)
      .tint(0xffffff, ship.stalled ? 0.5 : 1.4);
    emitBehind(easel, 'glint', at, 110).scatter(5);
  },
  effects: {
    explosion: {
      emit: (easel, cue) =>
        emitAt(easel, 'glitter', cue, 90, 3)
          .speed(3 * cue.size)
          .life(0.5)
          .drift(0.2 * cue.vx, 0.2 * cue.vy),
      life: 0.3,
      blast: { reach: 1, flash: 0.45, force: 700, ragged: 1, ring: 0 },
    },
  },
};

export const icon: Drawing = {
  hub: 'M24 15l6 15-6-3-6 3z' + circle(8, 35, 3) + circle(40, 13, 3) + circle(31, 34, 2.5),
  line: 'M5 29C4 20 20 7 34 9M43 19c0 4-3 8-7 12M26 37c-4 2-8 2-12 2',
};

export const sprites = {
  nugget: sprite(
    22,
    22,
    machine(
      0xffe0a0,
      (craft) => {
        craft.plate('8 1, 4 7, -4 8, -8 1, -5 -6, 3 -8', crystal(0xf0c878));
        craft.strip('-3 3, 1 -1, 4 0', 0.7);
      },
      'free',
    ),
  ),
};
