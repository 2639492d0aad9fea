import { easeOutCubic, TAU } from '../../../engine/index.ts';
import { courseOf, emitAt, halo, line, rays, tail } from '../../../view/brush.ts';
import { body, death, type FoeLook, forward } from '../../../view/foes/look.ts';
import { FORGE_COLOR } from './art.ts';

export { sprites } from './art.ts';

/** Its forge burns while it has armour to give, and a hot rivet flies to each enemy that it plates. */
export const look: FoeLook = {
  draw(easel, at, enemy) {
    body(easel, at, enemy);
    if (enemy.armour === 0) return;
    at.color = FORGE_COLOR;
    halo(
      easel,
      forward(at, enemy, -0.2),
      at.size,
      0.6 + 0.25 * Math.sin(7 * easel.frame.time + TAU * at.seed),
    );
  },
  effects: {
    enemyMove: {
      emit: (easel, cue) => emitAt(easel, 'spark', cue, 60, 3).color(FORGE_COLOR).speed(280),
    },
    trace: {
      life: 0.3,
      draw(easel, cue, t) {
        const rivet = { x: cue.x + cue.vx * t, y: cue.y + cue.vy * t };
        line(easel, cue.x, cue.y, cue.vx, cue.vy, 3).tint(cue.color, 0.5 * (1 - t));
        tail(easel, rivet, courseOf(cue), 34, 8).tint(FORGE_COLOR, 1.5);
      },
    },
    enemyDeath: death({
      emit: (easel, cue) => emitAt(easel, 'spark', cue, 220, 6).color(FORGE_COLOR).speed(520),
      draw: (easel, cue, t) =>
        rays(easel, cue, 4, cue.size * (2 + 3 * easeOutCubic(t)), 12, 1.3 * (1 - t)),
    }),
  },
};
