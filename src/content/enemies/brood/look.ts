import { easeOutCubic, TAU } from '../../../engine/index.ts';
import { emitAt } from '../../../view/brush.ts';
import { body, death, type FoeLook } from '../../../view/foes/look.ts';
import { mite } from '../mite/rules.ts';

export { sprites } from './art.ts';

/** It throbs with its young, and splits into six lobes. */
export const look: FoeLook = {
  draw: (easel, at, enemy) =>
    body(
      easel,
      at,
      enemy,
      1 + 0.05 * Math.sin(easel.frame.time * (enemy.hp < enemy.hpMax / 2 ? 9 : 3) + at.seed * TAU),
    ),
  effects: {
    enemyMove: {
      emit: (easel, cue) => emitAt(easel, 'ooze', cue, 300, 6).color(mite.color).speed(520),
    },
    enemyDeath: death({
      draw(easel, cue, t) {
        const reach = cue.size * (0.6 + 1.8 * easeOutCubic(t));
        for (let i = 0; i < 6; i++)
          easel.frame.world
            .ring(
              cue.x + Math.cos((TAU * i) / 6) * reach,
              cue.y + Math.sin((TAU * i) / 6) * reach,
              cue.size * 0.45,
              3,
              0.6,
              8,
            )
            .turned((TAU * i) / 6 + 2 * t)
            .tint(cue.color, 1.6 * (1 - t));
      },
    }),
  },
};
