import { courseOf, emitAt, emitBehind, light, tail } from '../../../view/brush.ts';
import { body, death, type FoeLook, forward } from '../../../view/foes/look.ts';

export { sprites } from './art.ts';

/** It draws back, then ploughs a furrow through the dust. Its wreck flies on. */
export const look: FoeLook = {
  draw(easel, at, enemy) {
    if (enemy.action === 'strike') {
      tail(easel, at, courseOf(at), 170, 2 * at.size).tint(at.color, 0.9);
      emitBehind(easel, 'spark', at, 700).speed(90);
      easel.frame.forces.add(at.x, at.y, 48).outward(2600).push(at.vx, at.vy);
    }
    const squash = enemy.action === 'windUp' ? 0.25 * Math.max(0, 1 - enemy.actionTimer) : 0;
    body(easel, at, enemy).stretched(1 - squash, 1 + squash);
    if (squash > 0)
      light(easel, 'flare', forward(at, enemy, 1.2), 240 * squash).tint(at.color, 1.5);
  },
  effects: {
    enemyMove: {
      emit: (easel, cue) =>
        emitAt(easel, 'spark', cue, 200, 4)
          .speed(420)
          .aim(courseOf(cue) + Math.PI, 0.9),
    },
    enemyDeath: death({
      emit: (easel, cue) => emitAt(easel, 'shard', cue, 70, 4).speed(420).aim(courseOf(cue), 0.6),
      draw: (easel, cue, t) =>
        easel.frame.world
          .glow(cue.x, cue.y, cue.size * (3 + 4 * t))
          .stretched(1, 0.12)
          .turned(courseOf(cue))
          .tint(cue.color, 3 * (1 - t) ** 2),
    }),
  },
};
