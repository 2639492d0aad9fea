import { easeOutCubic, TAU } from '../../../engine/index.ts';
import { emitAt, halo, light, noise, ripple } from '../../../view/brush.ts';
import { burst } from '../../../view/effects/blast.ts';
import { body, death, type FoeLook, forward } from '../../../view/foes/look.ts';

export { sprites } from './art.ts';

/** Its barrel glows as it loads, and blows a smoke ring. Its magazine cooks off when it dies. */
export const look: FoeLook = {
  draw(easel, at, enemy) {
    const loaded = Math.max(0, 1 - enemy.actionTimer);
    body(easel, at, enemy);
    halo(easel, forward(at, enemy, 0.25), at.size, 1.4 * loaded);
  },
  effects: {
    enemyMove: {
      emit: (easel, cue) =>
        emitAt(easel, 'fire', cue, 200, 3)
          .speed(260)
          .aim(-TAU / 4, 0.6),
      life: 0.7,
      draw(easel, cue, t) {
        cue.y -= 60 * easeOutCubic(t);
        ripple(easel, cue, cue.size * (0.6 + t), 1 - t, 0.5).stretched(1, 0.5);
      },
    },
    strike: {
      emit(easel, cue) {
        burst(easel, cue, 5 * cue.size, cue.size);
        emitAt(easel, 'shard', cue, 90, 5)
          .speed(330)
          .aim(-TAU / 4, 1.8);
      },
      life: 0.55,
      blast: { reach: 1.1, flash: 0.75, force: 2400, ragged: 0.8, ring: 0.9 },
    },
    enemyDeath: death({
      draw(easel, cue, t) {
        for (let i = 0; i < 4; i++) {
          const x = cue.x + (noise(cue.seed, i) - 0.5) * 9 * cue.size * t;
          const y = cue.y - (2 + 2 * noise(cue.seed, -i)) * cue.size * 3 * t * (1 - t);
          light(easel, 'flare', { x, y }, 44).tint(cue.color, 2 * (1 - t));
        }
      },
    }),
  },
};
