import { gauge } from '../../../view/brush.ts';
import type { HullLook } from '../../../view/ship/look.ts';
import { halo, HOVER, kindling } from './rules.ts';

export { sprites } from './art.ts';

/** A ring closes round the dust that is about to catch. */
export const look: HullLook = {
  draw(easel) {
    const { x, y } = easel.pose;
    if (kindling() > 0)
      gauge(easel, x, y, HOVER.radius, 3, kindling()).tint(halo.color, 0.5 + kindling());
  },
};
