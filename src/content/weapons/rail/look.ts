import { easeOutCubic, magnitude } from '../../../engine/index.ts';
import type { Drawing } from '../../../view/art/drawing.ts';
import { courseOf, emitAlong, emitAt, line, partDust, solid } from '../../../view/brush.ts';
import { slide } from '../../../view/weapons/beams.ts';
import type { WeaponLook } from '../../../view/weapons/look.ts';

export { sprites } from './art.ts';

/** World units between the rings that a rail slug leaves. */
const RAIL_RING_SPACING = 62;

/** A violet line through a tunnel of rings, which leaves a canyon in the dust. */
export const look: WeaponLook = {
  warm: (easel, at, readiness) =>
    emitAt(easel, 'infall', at, 900 * readiness * easel.dt)
      .scatter(90)
      .drift(at.vx, at.vy),
  effects: {
    trace: {
      emit(easel, cue) {
        emitAlong(easel, 'ion', cue, 2200).scatter(cue.size * 0.3);
        emitAlong(easel, 'spark', cue, 400).speed(500).aim(courseOf(cue), 0.5);
      },
      life: 0.6,
      draw(easel, cue, t) {
        const course = courseOf(cue);
        const rings = Math.floor(magnitude(cue.vx, cue.vy) / RAIL_RING_SPACING);
        const left = (1 - t) ** 2;
        line(easel, cue.x, cue.y, cue.vx, cue.vy, 4 + 1.3 * cue.size * left * left).tint(
          0x9a70ff,
          1.6 * left,
        );
        for (let i = 1; i <= rings; i++)
          easel.frame.world
            .ring(
              cue.x + (cue.vx * i) / rings,
              cue.y + (cue.vy * i) / rings,
              cue.size * (0.5 + easeOutCubic(t)) * (1 - (0.4 * i) / rings),
              4,
            )
            .stretched(0.35, 1)
            .turned(course)
            .tint(cue.color, 1.4 * left);
        partDust(easel, cue, 90, 2600 * left);
        if (t < 0.25)
          solid(easel, 'railSlug', slide(cue, 0.08 + 3.68 * t), 76)
            .turned(course)
            .tint(0xffffff, 1.5);
      },
    },
  },
};

export const icon: Drawing = {
  body: 'M4 35l19-19 3 3L8 39zM13 44l19-19-3-3L9 40zM44 4l-3 8-7 4-2-2 4-7z',
  line: 'M10 24l14 14M16 18l14 14',
  faint: 'M27 9c0 7 5 12 12 12',
};
