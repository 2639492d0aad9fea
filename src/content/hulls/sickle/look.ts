import { ship } from '../../../engine/index.ts';
import { wakePoints } from '../../../game/dust/wake.ts';
import { line } from '../../../view/brush.ts';
import type { HullLook } from '../../../view/ship/look.ts';
import { isInStroke, sickle } from './rules.ts';

export { sprites } from './art.ts';

const DASHES = 14;

/** While it boosts, a dashed line shows where letting go would cut; the cut is a white-hot stroke. */
export const look: HullLook = {
  draw(easel) {
    const start = ship.boosting && wakePoints().find(isInStroke);
    if (!start) return;
    const x = easel.x(start.x);
    const y = easel.y(start.y);
    const dx = (easel.pose.x - x) / DASHES;
    const dy = (easel.pose.y - y) / DASHES;
    easel.frame.world.ring(x, y, 9, 2).tint(sickle.color, 1.2);
    for (let i = 0; i < DASHES - 1; i++)
      line(easel, x + i * dx, y + i * dy, dx / 2, dy / 2, 7).tint(sickle.color, 1.3);
  },
  effects: {
    hullRule: {
      life: 0.3,
      draw: (easel, { x, y, color }, t) =>
        line(easel, x, y, easel.pose.x - x, easel.pose.y - y, 16 * (1 - t)).tint(
          color,
          2 * (1 - t),
        ),
    },
  },
};
