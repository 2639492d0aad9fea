import { magnitude } from '../../../engine/index.ts';
import { circle, type Drawing } from '../../../view/art/drawing.ts';
import { PLAYER_CYAN } from '../../../view/art/kit/color.ts';
import { arc, around, cog, slab } from '../../../view/art/kit/figures.ts';
import { machine } from '../../../view/art/kit/machine.ts';
import { ARMOUR, CUTTING_EDGE, HOLLOW, STEEL } from '../../../view/art/kit/materials.ts';
import { disc, PIVOT } from '../../../view/art/kit/shape.ts';
import { sprite } from '../../../view/art/recipe.ts';
import { courseOf, emitAt, emitBehind, rays, solid, tail } from '../../../view/brush.ts';
import type { WeaponLook } from '../../../view/weapons/look.ts';
import { spanLinks, spanToShip } from '../../../view/weapons/spans.ts';
import { BALL } from './rules.ts';

/** A spiked ball on a chain, which glows and drags the dust once it is fast enough to crack armour. */
export const look: WeaponLook = {
  fly(easel, at, { age }) {
    const rush = Math.min(1, magnitude(at.vx, at.vy) / BALL.cracking);
    tail(easel, at, courseOf(at), 50 + 110 * rush, 1.7 * at.size).tint(0x5890e0, 0.6 * rush * rush);
    emitBehind(easel, 'spark', at, 900 * rush ** 4)
      .scatter(0.7 * at.size)
      .speed(60)
      .life(0.35);
    easel.frame.forces.add(at.x, at.y, 2.4 * at.size).push(3 * at.vx, 3 * at.vy);
    spanLinks(easel, 'chainLink', spanToShip(easel, at), 24);
    solid(easel, 'wreckingBall', at, 2.5 * at.size)
      .turned(2 * age)
      .tint(0xffffff, 1.1 + 0.4 * rush);
  },
  effects: {
    impact: {
      emit: (easel, cue) =>
        emitAt(easel, 'shard', cue, 30, 3).speed(420).life(0.4).aim(courseOf(cue), 1.1),
      life: 0.22,
      draw: (easel, cue, t) => rays(easel, cue, 7, 30 + 40 * t, 6, 1.4 * (1 - t)),
    },
  },
};

export const icon: Drawing = {
  body: 'M31 3l3 5 6-1v6l6 4-5 4 1 6-7-1-4 6-3-6-7 1 1-7-5-3 5-4V7l6 1z',
  line: circle(17, 31, 3) + circle(11, 37, 3) + circle(5, 43, 3),
  faint: 'M43 32c-3 7-9 11-17 12',
};

export const sprites = {
  wreckingBall: sprite(
    52,
    52,
    machine(
      PLAYER_CYAN,
      (craft) => {
        craft.plate(cog(8, 13, 23), CUTTING_EDGE);
        craft.plate(disc(PIVOT, 16), { ...STEEL, camber: 1.5, gloss: 1 });
        for (const stud of around(4, disc({ x: 9.5, y: 0 }, 2.8))) craft.plate(stud, ARMOUR);
        craft.strip(arc(13.6, 0, 360), 0.7);
        craft.core(PIVOT, 3.6);
      },
      'free',
    ),
  ),
  chainLink: sprite(
    18,
    12,
    machine(PLAYER_CYAN, (craft) => {
      craft.plate(slab(-7, -3.6, 7, 3.6, 2), STEEL);
      craft.plate(slab(-4, -1.2, 4, 1.2, 0.8), HOLLOW);
    }),
  ),
};
