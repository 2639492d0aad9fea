import { easeOutCubic, TAU } from '../../../engine/index.ts';
import { emitAt, halo } from '../../../view/brush.ts';
import { body, death, type FoeLook, forward } from '../../../view/foes/look.ts';
import { emit } from '../../../view/places/look.ts';
import { GRAZE, type Grazer } from './rules.ts';

export { sprites } from './art.ts';

/** It sucks the dust into its funnel and fattens, and spills it all when it dies. */
export const look: FoeLook<Grazer> = {
  draw(easel, at, enemy) {
    const { time, forces } = easel.frame;
    const fat = Math.min(1, enemy.own.fed / GRAZE.full);
    const heave =
      enemy.action === 'windUp'
        ? 0.12 * Math.sin(22 * time)
        : 0.05 * Math.sin(4 * time + TAU * at.seed);
    body(easel, at, enemy, 1 + 0.25 * fat).stretched(1 - heave, 1 + heave + 0.2 * fat);
    halo(easel, at, at.size * (0.6 + fat), 1.1 * fat);
    forward(at, enemy, 1.1);
    forces.add(at.x, at.y, 1.8 * GRAZE.radius).outward(-900);
    emit(easel, 'infall', at, 160).scatter(GRAZE.radius).speed(-120);
  },
  effects: {
    enemyMove: { emit: (easel, cue) => emitAt(easel, 'glint', cue, 260, 6).speed(420) },
    enemyDeath: death({
      emit: (easel, cue) =>
        emitAt(easel, 'glint', cue, 700, 10)
          .scatter(3 * cue.size)
          .speed(160),
      draw: (easel, cue, t) =>
        halo(easel, cue, cue.size * (2 + 4 * easeOutCubic(t)), 0.5 * (1 - t)),
    }),
  },
};
