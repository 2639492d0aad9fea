import { easeOutCubic, ship, smoothstepRange, TAU } from '../../../engine/index.ts';
import { heatShare } from '../../../game/ship/readings.ts';
import { courseOf, rays } from '../../../view/brush.ts';
import type { HullLook } from '../../../view/ship/look.ts';
import { mirage, refuge } from './rules.ts';

export { sprites } from './art.ts';

const DOUBLES = 5;

/** As it heats, a ghost follows where a stall would put it. It leaves doubles that fly apart. */
export const look: HullLook = {
  draw(easel) {
    const heat = smoothstepRange(0.4, 0.9, heatShare());
    const back = !ship.stalled && heat > 0 && refuge();
    if (!back) return;
    const x = easel.x(back.x);
    const y = easel.y(back.y);
    easel.frame.world
      .image(easel.sprites.mirage, x, y)
      .turned(Math.atan2(easel.pose.y - y, easel.pose.x - x))
      .tint(mirage.color, 0.7 * heat)
      .cover(0);
  },
  effects: {
    hullRule: {
      life: 0.8,
      draw(easel, cue, t) {
        const flown = 2 * cue.size * easeOutCubic(t);
        rays(easel, cue, 10, 2 * flown, 6, 1 - t);
        for (let i = 0; i < DOUBLES; i++) {
          const heading = courseOf(cue) + (TAU * i) / DOUBLES;
          easel.frame.world
            .image(
              easel.sprites.mirage,
              cue.x + Math.cos(heading) * flown,
              cue.y + Math.sin(heading) * flown,
            )
            .turned(heading)
            .tint(cue.color, 1 - t)
            .cover(0);
        }
      },
    },
  },
};
