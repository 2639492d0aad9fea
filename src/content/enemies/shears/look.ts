import { easeOutCubic, TAU } from '../../../engine/index.ts';
import { courseOf, emitAt, ripple } from '../../../view/brush.ts';
import { body, death, type FoeLook, pair } from '../../../view/foes/look.ts';
import { satellite } from '../../../view/places/look.ts';
import { SNIP } from './rules.ts';

export { sprites } from './art.ts';

/** The distance from its rivet to the middle of a blade, in radii. */
const HALF_BLADE = 1.05;

/** Its blades snick as it flies, gape over the wake, and close in a cross of light. */
export const look: FoeLook = {
  draw(easel, at, enemy) {
    const opened = enemy.action === 'windUp' ? 1 - enemy.actionTimer / SNIP.windUp : 0;
    const gape = 0.3 + 0.14 * Math.sin(11 * easel.frame.time + TAU * at.seed) + 0.8 * opened;
    pair(
      easel,
      'shearsBlade',
      at,
      enemy,
      HALF_BLADE * Math.cos(gape),
      HALF_BLADE * Math.sin(gape),
      gape,
    );
    body(easel, at, enemy);
    if (opened > 0) ripple(easel, at, SNIP.reach * (1 - 0.7 * opened), 0.7 * opened, 0.05);
  },
  effects: {
    enemyMove: {
      emit: (easel, cue) => emitAt(easel, 'spark', cue, 120, 4).speed(480).aim(courseOf(cue), 0.5),
      life: 0.3,
      draw(easel, cue, t) {
        for (let side = -1; side <= 1; side += 2)
          easel.frame.world
            .bolt(cue.x, cue.y, 2 * SNIP.reach, 9 * (1 - t))
            .turned(courseOf(cue) + 0.6 * side * (1 - 0.7 * t))
            .tint(cue.color, 1.8);
      },
    },
    enemyDeath: death({
      draw(easel, cue, t) {
        for (let i = 0; i < 2; i++)
          satellite(easel, 'shearsBlade', cue, 70 * easeOutCubic(t), TAU * (cue.seed + i / 2))
            .turned(14 * t + i)
            .cover(0)
            .tint(0xffffff, 1.4 * (1 - t));
      },
    }),
  },
};
