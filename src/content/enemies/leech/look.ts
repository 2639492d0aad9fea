import { TAU } from '../../../engine/index.ts';
import { courseOf, emitAt, light, lightning } from '../../../view/brush.ts';
import { body, death, type FoeLook } from '../../../view/foes/look.ts';

export { sprites } from './art.ts';

/** It swims, reaches for the ship, and then drinks through a writhing tether. */
export const look: FoeLook = {
  draw(easel, at, enemy) {
    const { frame, pose } = easel;
    const stroke = 0.14 * Math.sin(frame.time * 9 + at.seed * TAU);
    if (enemy.action !== 'advance') {
      const isLatched = enemy.action === 'strike';
      const reach = isLatched ? 1 : Math.max(0.1, 1 - 2 * enemy.actionTimer);
      at.vx = (pose.x - at.x) * reach;
      at.vy = (pose.y - at.y) * reach;
      lightning(
        easel,
        at,
        at.seed + Math.floor(frame.time * 12),
        isLatched ? 9 : 5,
        at.color,
        isLatched ? 1.2 : 0.6,
      );
      for (let i = 0; isLatched && i < 3; i++) {
        const share = 1 - ((frame.time * 1.6 + i / 3) % 1);
        frame.world.glow(at.x + at.vx * share, at.y + at.vy * share, 16).tint(at.color, 1.8);
      }
    }
    body(easel, at, enemy).stretched(1 + stroke, 1 - stroke);
  },
  effects: {
    enemyMove: {
      emit: (easel, cue) =>
        emitAt(easel, 'crackle', cue, 140, 4)
          .speed(7 * cue.size)
          .aim(courseOf(cue), 0.3),
    },
    enemyDeath: death({
      emit: (easel, cue) => emitAt(easel, 'ooze', cue, 120, 3).speed(260),
      draw: (easel, cue, t) =>
        light(easel, 'arcNode', cue, cue.size * (4 + 2 * t))
          .turned(Math.floor(t * 4))
          .tint(cue.color, 1.8 * (1 - t)),
    }),
  },
};
