import { TAU } from '../../../engine/index.ts';
import { courseOf, emitAlong, emitAt, light, line, partDust, ripple } from '../../../view/brush.ts';
import { body, death, type FoeLook, forward } from '../../../view/foes/look.ts';

export { sprites } from './art.ts';

/** A glint gathers at its muzzle; its shot is a hairline. It snaps in a cross of light. */
export const look: FoeLook = {
  draw(stage, at, enemy) {
    body(stage, at, enemy);
    if (enemy.action !== 'windUp') return;
    const readiness = Math.max(0.1, 1 - enemy.actionTimer);
    light(stage, 'flare', forward(at, enemy, 2), 80 * readiness)
      .turned(2 * readiness)
      .tint(at.color, 1.6);
  },
  effects: {
    enemyMove: {
      life: 0.6,
      draw: (stage, cue, t) => ripple(stage, cue, cue.size * (4 - 3 * t), t, 0),
    },
    strike: {
      emit: (stage, cue) =>
        emitAlong(stage, 'crackle', cue, 900).speed(900).aim(courseOf(cue), 0.1),
      life: 0.35,
      draw(stage, cue, t) {
        line(stage, cue.x, cue.y, cue.vx, cue.vy, 3 + 1.6 * cue.size * (1 - t) ** 2).tint(
          cue.color,
          1.8 * (1 - t),
        );
        partDust(stage, cue, 80, 1300 * (1 - t));
      },
    },
    enemyDeath: death({
      emit(stage, cue) {
        for (let i = 0; i < 4; i++)
          emitAt(stage, 'crackle', cue, 40, 1)
            .speed(700)
            .aim((TAU * i) / 4, 0.08);
      },
      draw: (stage, cue, t) =>
        light(stage, 'flare', cue, cue.size * (7 + 5 * t)).tint(cue.color, 1.6 * (1 - t) ** 2),
    }),
  },
};
