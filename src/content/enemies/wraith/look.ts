import { TAU } from '../../../engine/index.ts';
import { emitAt, emitBehind, light } from '../../../view/brush.ts';
import { shock } from '../../../view/effects/blast.ts';
import { body, type FoeLook } from '../../../view/foes/look.ts';

export { sprites } from './art.ts';

/** It whirls, fades as it is about to jump, and leaves its own ghost behind. */
export const look: FoeLook = {
  draw(easel, at, enemy) {
    const presence = enemy.action === 'windUp' ? Math.min(1, 0.2 + enemy.actionTimer) : 1;
    const spin = easel.frame.time * 5 + at.seed * TAU;
    light(easel, 'wraith', at, at.size * (5.4 - 2 * presence))
      .turned(spin - 0.6)
      .tint(at.color, 0.35);
    body(easel, at, enemy).turned(spin).tint(0xffffff, presence).cover(presence);
    emitBehind(easel, 'ion', at, 160).scatter(at.size);
  },
  effects: {
    enemyMove: {
      emit: (easel, cue) => emitAt(easel, 'ion', cue, 260, 4).speed(70).scatter(cue.size),
      life: 0.4,
      draw: (easel, cue, t) =>
        light(easel, 'flare', cue, 6 * cue.size)
          .stretched(1 - t, 1 + t)
          .tint(cue.color, 1.5 * (1 - t)),
    },
    strike: {
      emit: (easel, cue) => shock(easel, cue, cue.size, 10),
      life: 0.4,
      draw(easel, cue, t) {
        light(easel, 'wraith', cue, cue.size * (1.4 + t))
          .turned(9 * t)
          .tint(0xffffff, 1.3 * (1 - t));
        easel.frame.forces.add(cue.x, cue.y, 1.6 * cue.size).swirl(3000 * (1 - t));
      },
    },
    enemyDeath: {
      emit: (easel, cue) => emitAt(easel, 'ion', cue, 420, 6).speed(90).drift(0, -50),
      life: 0.7,
      draw: (easel, cue, t) =>
        light(easel, 'wraith', cue, cue.size * (3 + 5 * t))
          .turned(4 * t)
          .tint(0xffffff, 1.4 * (1 - t) ** 2),
    },
  },
};
