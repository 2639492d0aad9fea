import { TAU } from '../../../engine/index.ts';
import type { HullLook } from '../../../view/ship/look.ts';
import { anvil, slamReach } from './rules.ts';

export { sprites } from './art.ts';

const ARCS = 8;

/** A broken ring shows how far the slam would reach. */
export const look: HullLook = {
  draw({ frame, pose }) {
    for (let i = 0; i < ARCS && slamReach() > 0; i++)
      frame.world
        .ring(pose.x, pose.y, slamReach(), 1.6, 0.5 / ARCS)
        .turned(0.6 * frame.time + (TAU * i) / ARCS)
        .tint(anvil.color, 0.55);
  },
};
