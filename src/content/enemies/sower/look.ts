import { TAU } from '../../../engine/index.ts';
import { courseOf, emitAt, emitBehind, rays } from '../../../view/brush.ts';
import { shock } from '../../../view/effects/blast.ts';
import { body, death, type FoeLook, forward } from '../../../view/foes/look.ts';

export { sprites } from './art.ts';

/** It crawls on a trail of chaff, and breaks up along its length. */
export const look: FoeLook = {
  draw(easel, at, enemy) {
    const sway = 0.12 * Math.sin(easel.frame.time * 6 + at.seed * TAU);
    body(easel, at, enemy).turned(Math.atan2(enemy.faceY, enemy.faceX) + sway);
    emitBehind(easel, 'ember', forward(at, enemy, -1.4), 500)
      .speed(14)
      .scatter(6);
  },
  effects: {
    enemyMove: {
      emit: (easel, cue) =>
        emitAt(easel, 'shard', cue, 24, 2)
          .speed(170)
          .life(0.4)
          .aim(courseOf(cue) + Math.PI, 1),
    },
    enemyDeath: death({
      emit: (easel, cue) => shock(easel, cue, 3 * cue.size, 5),
      draw(easel, cue, t) {
        const { x, y } = cue;
        const course = courseOf(cue);
        for (let i = -1; i <= 1; i++) {
          cue.x = x + Math.cos(course) * i * cue.size * (1 + 2 * t);
          cue.y = y + Math.sin(course) * i * cue.size * (1 + 2 * t);
          rays(easel, cue, 5, cue.size * (0.8 + 1.5 * t), 6, 1.6 * (1 - t));
        }
      },
    }),
  },
};
