import { emitAt, emitBehind, halo, light, rays } from '../../../view/brush.ts';
import { body, death, type FoeLook, forward } from '../../../view/foes/look.ts';

export { sprites } from './art.ts';

/** It trails sparks like a lit fuse, swells white, and goes off as a star. */
export const look: FoeLook = {
  draw(stage, at, enemy) {
    const swell = enemy.action === 'windUp' ? Math.max(0, 1 - enemy.actionTimer) : 0;
    if (swell > 0) halo(stage, at, at.size * (3 + 2 * swell), swell);
    body(stage, at, enemy, 1 + 0.9 * swell * swell).tint(0xffffff, 1 + swell);
    emitBehind(stage, 'spark', forward(at, enemy, -1.3), 130)
      .speed(90)
      .life(0.3);
    light(stage, 'flare', at, 24)
      .turned(stage.frame.time * 11)
      .tint(at.color, 1.4);
  },
  effects: {
    enemyMove: {
      emit: (stage, cue) => emitAt(stage, 'infall', cue, 300, 6).scatter(110).life(0.6).speed(-130),
    },
    strike: {
      emit: (stage, cue) => emitAt(stage, 'spark', cue, 900, 10).speed(4.5 * cue.size),
      life: 0.45,
      blast: { reach: 1.1, flash: 0.7, force: 2600, ragged: 0.4, ring: 1 },
      draw: (stage, cue, t) =>
        rays(stage, cue, 8, cue.size * (0.7 + 0.7 * t), 14, 1.6 * (1 - t) ** 2),
    },
    enemyDeath: death({ emit: (stage, cue) => emitAt(stage, 'crackle', cue, 160, 5) }),
  },
};
