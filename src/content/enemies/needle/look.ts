import { TAU } from '../../../engine/index.ts';
import { courseOf, emitAlong, emitAt, light, line, partDust, ripple } from '../../../view/brush.ts';
import { body, death, type FoeLook, forward } from '../../../view/foes/look.ts';

export { sprites } from './art.ts';

/** A glint gathers at its muzzle; its shot is a hairline. It snaps in a cross of light. */
export const look: FoeLook = {
  draw(easel, at, enemy) {
    body(easel, at, enemy);
    if (enemy.action !== 'windUp') return;
    const readiness = Math.max(0.1, 1 - enemy.actionTimer);
    light(easel, 'flare', forward(at, enemy, 2), 80 * readiness)
      .turned(2 * readiness)
      .tint(at.color, 1.6);
  },
  effects: {
    enemyMove: {
      life: 0.6,
      draw: (easel, cue, t) => ripple(easel, cue, cue.size * (4 - 3 * t), t, 0),
    },
    strike: {
      emit: (easel, cue) =>
        emitAlong(easel, 'crackle', cue, 900).speed(900).aim(courseOf(cue), 0.1),
      life: 0.35,
      draw(easel, cue, t) {
        line(easel, cue.x, cue.y, cue.vx, cue.vy, 3 + 1.6 * cue.size * (1 - t) ** 2).tint(
          cue.color,
          1.8 * (1 - t),
        );
        partDust(easel, cue, 80, 1300 * (1 - t));
      },
    },
    enemyDeath: death({
      emit(easel, cue) {
        for (let i = 0; i < 4; i++)
          emitAt(easel, 'crackle', cue, 40, 1)
            .speed(700)
            .aim((TAU * i) / 4, 0.08);
      },
      draw: (easel, cue, t) =>
        light(easel, 'flare', cue, cue.size * (7 + 5 * t)).tint(cue.color, 1.6 * (1 - t) ** 2),
    }),
  },
};
