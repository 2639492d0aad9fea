import { tail } from '../../../view/brush.ts';
import type { HullLook } from '../../../view/ship/look.ts';
import { isSurfing, manta } from './rules.ts';

export { sprites } from './art.ts';

const WING_TIP = 32;

/** Its wing tips stream while the dust carries it. */
export const look: HullLook = {
  draw(easel) {
    if (!isSurfing()) return;
    const { x, y, angle, vx, vy } = easel.pose;
    for (let side = -WING_TIP; side <= WING_TIP; side += 2 * WING_TIP) {
      const tip = { x: x - Math.sin(angle) * side, y: y + Math.cos(angle) * side };
      tail(easel, tip, Math.atan2(vy, vx), 120, 6).tint(manta.color, 1.1);
    }
  },
};
