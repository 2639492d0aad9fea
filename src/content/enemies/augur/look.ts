import { easeOutCubic } from '../../../engine/index.ts';
import { emitAlong, light, line, noise, partDust } from '../../../view/brush.ts';
import { body, death, type FoeLook } from '../../../view/foes/look.ts';
import { field } from '../../../view/places/look.ts';
import { OMEN } from './rules.ts';

export { sprites } from './art.ts';

/** A ring of runes turns as it reads the ship's course, and then a row of stars falls along that. */
export const look: FoeLook = {
  draw(easel, at, enemy) {
    if (enemy.action === 'windUp') {
      const readiness = 1 - enemy.actionTimer / OMEN.windUp;
      field(easel, 'runes', at, at.size * (4 - 1.6 * readiness), 0.5 + 0.9 * readiness).turned(
        3 * readiness,
      );
    }
    body(easel, at, enemy);
    light(easel, 'flare', at, enemy.action === 'windUp' ? 70 : 26).tint(at.color, 1.2);
  },
  effects: {
    strike: {
      emit: (easel, cue) => emitAlong(easel, 'glint', cue, 420).scatter(cue.size).speed(90),
      life: 0.5,
      draw(easel, cue, t) {
        const stars = 1 + Math.floor(Math.hypot(cue.vx, cue.vy) / 70);
        line(easel, cue.x, cue.y, cue.vx, cue.vy, 16 * (1 - t)).tint(cue.color, 1.2);
        for (let i = 0; i < stars; i++) {
          const star = { x: cue.x + (cue.vx * i) / stars, y: cue.y + (cue.vy * i) / stars };
          light(easel, 'flare', star, 3 * cue.size * (1 - t) * (0.6 + 0.6 * noise(cue.seed, i)))
            .turned(i + t)
            .tint(cue.color, 1.6);
        }
        partDust(easel, cue, 80, 900 * (1 - t));
      },
    },
    enemyDeath: death({
      draw: (easel, cue, t) =>
        field(easel, 'runes', cue, cue.size * (1.5 + 3 * easeOutCubic(t)), 1.3 * (1 - t)).turned(
          -2 * t,
        ),
    }),
  },
};
