import { easeOutCubic, TAU } from '../../../engine/index.ts';
import { emitAt, halo, light, rays, ripple } from '../../../view/brush.ts';
import { burst, shock } from '../../../view/effects/blast.ts';
import { body, type FoeLook } from '../../../view/foes/look.ts';
import { emit, field } from '../../../view/places/look.ts';
import { mite } from '../mite/rules.ts';
import type { Nest } from './rules.ts';

export { sprites } from './art.ts';

/** It swells over this many seconds before it hatches. */
const SWELL_SECONDS = 1;

/** It stands in a web of its own, swells, and spits out a litter. */
export const look: FoeLook<Nest> = {
  draw(easel, at, enemy) {
    const { time } = easel.frame;
    const swell = Math.max(0, 1 - enemy.own.litterTimer / SWELL_SECONDS);
    field(easel, 'mesh', at, 3 * at.size, 0.3 + 0.25 * swell).turned(TAU * at.seed);
    emit(easel, 'ion', at, 400)
      .scatter(1.6 * at.size)
      .speed(40);
    body(easel, at, enemy, 1 + 0.025 * Math.sin(2.5 * time) + 0.1 * swell * swell).turned(
      TAU * at.seed + 0.05 * time,
    );
    halo(easel, at, at.size * (0.5 + 0.5 * swell), 0.3 + 0.9 * swell);
  },
  effects: {
    enemyMove: {
      emit: (easel, cue) => emitAt(easel, 'ooze', cue, 600, 10).color(mite.color).speed(760),
      life: 0.45,
      draw: (easel, cue, t) =>
        ripple(easel, cue, cue.size * (1 + 1.4 * easeOutCubic(t)), 1.1 * (1 - t)),
    },
    enemyDeath: {
      emit(easel, cue) {
        burst(easel, cue, 900, 4 * cue.size);
        shock(easel, cue, 3.5 * cue.size);
        emitAt(easel, 'ooze', cue, 2200, 30)
          .speed(1300)
          .scatter(0.6 * cue.size);
      },
      life: 0.9,
      blast: { reach: 4, flash: 1.5, force: 2400, ragged: 1, ring: 0.6 },
      draw(easel, cue, t) {
        rays(easel, cue, 7, cue.size * (2 + 3 * easeOutCubic(t)), 20, 1.2 * (1 - t) ** 2);
        light(easel, 'nest', cue, cue.size * (2.8 + t)).tint(cue.color, (1 - t) ** 3);
      },
    },
  },
};
