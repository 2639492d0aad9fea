import { TAU } from '../../../engine/index.ts';
import { circle, type Drawing } from '../../../view/art/drawing.ts';
import { emitAt, emitBehind, solid } from '../../../view/brush.ts';
import type { WeaponLook } from '../../../view/weapons/look.ts';

export { sprites } from './art.ts';

/** Great blades in a blur of their own edges, each with a whirlwind in tow. */
export const look: WeaponLook = {
  fly(easel, at, { age }) {
    const { world, forces } = easel.frame;
    const spin = 13 * age + at.seed * TAU;
    for (let side = 0; side < 2; side++)
      world
        .ring(at.x, at.y, at.size * 1.1, 5, 0.36, at.size * 0.8)
        .turned(spin + side * Math.PI - 0.5)
        .tint(0x70ffd8, 0.8);
    solid(easel, 'scythe', at, 2.4 * at.size)
      .turned(spin)
      .tint(0xffffff, 1.25);
    forces
      .add(at.x, at.y, 2.4 * at.size)
      .hollow(0.4)
      .swirl(2600)
      .outward(-700);
    emitBehind(easel, 'ion', at, 1500).color(0x70ffd8).scatter(at.size);
  },
  effects: {
    impact: {
      emit: (easel, cue) => emitAt(easel, 'crackle', cue, 30, 1).aim(cue.seed * TAU, 0.3),
      life: 0.2,
      draw: (easel, cue, t) =>
        easel.frame.world
          .bolt(cue.x, cue.y, 60 + 50 * t, 8 * (1 - t))
          .turned(cue.seed * TAU)
          .tint(cue.color, 1.8),
    },
  },
};

export const icon: Drawing = {
  hub: circle(24, 24, 3),
  body: 'M24 3c11 0 20 8 21 20-4-8-11-12-20-12z',
  line: 'M24.5 11L24 21',
  faint: 'M31 17c4 1 7 4 9 8',
  spin: 2,
};
