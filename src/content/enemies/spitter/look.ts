import { easeOutCubic } from '../../../engine/index.ts';
import { THREAT_COLOR } from '../../../game/threats/shots.ts';
import { courseOf, emitAt, ripple } from '../../../view/brush.ts';
import { body, death, type FoeLook, forward } from '../../../view/foes/look.ts';
import { SPIT } from './rules.ts';

export { sprites } from './art.ts';

/** Its shot swells in its mouth. It bursts like a bladder. */
export const look: FoeLook = {
  draw(easel, at, enemy) {
    const readiness = enemy.action === 'windUp' ? 1 - enemy.actionTimer / SPIT.windUp : 0;
    body(easel, at, enemy).stretched(1 - 0.1 * readiness, 1 + 0.18 * readiness);
    if (readiness === 0) return;
    forward(at, enemy, 1.35);
    easel.frame.threats.shot(at.x, at.y, 1 + 6 * readiness).tint(THREAT_COLOR);
  },
  effects: {
    enemyMove: {
      emit: (easel, cue) =>
        emitAt(easel, 'ooze', cue, 70, 3).speed(480).life(0.5).aim(courseOf(cue), 0.7),
    },
    enemyDeath: death({
      emit: (easel, cue) => emitAt(easel, 'ooze', cue, 260, 6).speed(380),
      draw: (easel, cue, t) =>
        ripple(easel, cue, cue.size * (1 + 1.6 * easeOutCubic(t)), 1.3 * (1 - t) ** 2, 0.9),
    }),
  },
};
