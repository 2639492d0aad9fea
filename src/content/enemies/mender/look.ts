import { easeOutCubic, TAU } from '../../../engine/index.ts';
import { emitAt, ripple } from '../../../view/brush.ts';
import { body, death, type FoeLook } from '../../../view/foes/look.ts';
import { Stamp } from '../../../view/stamp.ts';

export { sprites } from './art.ts';

const CROSS_WIDTH = 18;

const cross = new Stamp();

/** It turns slowly, and sends out a ring of crosses. It collapses inward when it dies. */
export const look: FoeLook = {
  draw: (easel, at, enemy) => body(easel, at, enemy).turned(easel.frame.time * 1.2 + at.seed * TAU),
  effects: {
    enemyMove: {
      emit: (easel, cue) => emitAt(easel, 'ion', cue, 500).scatter(cue.size).drift(0, -70),
      life: 0.8,
      isLow: true,
      draw(easel, cue, t) {
        const reach = cue.size * easeOutCubic(t);
        ripple(easel, cue, reach, 0.6 * (1 - t));
        const { badgeRegenerating } = easel.sprites;
        cross.along = cross.across = CROSS_WIDTH / badgeRegenerating.width;
        cross.color = cue.color;
        cross.gain = 1 - t;
        for (let i = 0; i < 8; i++) {
          cross.x = cue.x + Math.cos((TAU * i) / 8) * reach * 0.8;
          cross.y = cue.y + Math.sin((TAU * i) / 8) * reach * 0.8;
          cross.light(easel.frame.world, badgeRegenerating);
        }
      },
    },
    enemyDeath: death({
      emit: (easel, cue) => emitAt(easel, 'infall', cue, 300, 5).scatter(5 * cue.size),
      draw: (easel, cue, t) =>
        ripple(easel, cue, 4 * cue.size * (1 - easeOutCubic(t)), 1.4 * (1 - t)),
    }),
  },
};
