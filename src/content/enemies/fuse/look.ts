import { emitAt, emitBehind, halo, light, rays } from '../../../view/brush.ts';
import { body, death, type FoeLook, forward } from '../../../view/foes/look.ts';

export { sprites } from './art.ts';

/** It trails sparks like a lit fuse, swells white, and goes off as a star. */
export const look: FoeLook = {
  draw(easel, at, enemy) {
    const swell = enemy.action === 'windUp' ? Math.max(0, 1 - enemy.actionTimer) : 0;
    if (swell > 0) halo(easel, at, at.size * (3 + 2 * swell), swell);
    body(easel, at, enemy, 1 + 0.9 * swell * swell).tint(0xffffff, 1 + swell);
    emitBehind(easel, 'spark', forward(at, enemy, -1.3), 130)
      .speed(90)
      .life(0.3);
    light(easel, 'flare', at, 24)
      .turned(easel.frame.time * 11)
      .tint(at.color, 1.4);
  },
  effects: {
    enemyMove: {
      emit: (easel, cue) => emitAt(easel, 'infall', cue, 300, 6).scatter(110).life(0.6).speed(-130),
    },
    strike: {
      emit: (easel, cue) => emitAt(easel, 'spark', cue, 900, 10).speed(4.5 * cue.size),
      life: 0.45,
      blast: { reach: 1.1, flash: 0.7, force: 2600, ragged: 0.4, ring: 1 },
      draw: (easel, cue, t) =>
        rays(easel, cue, 8, cue.size * (0.7 + 0.7 * t), 14, 1.6 * (1 - t) ** 2),
    },
    enemyDeath: death({ emit: (easel, cue) => emitAt(easel, 'crackle', cue, 160, 5) }),
  },
};
