import type { HullLook } from '../../../view/ship/look.ts';
import { gunLock, harrier } from './rules.ts';

export { sprites } from './art.ts';

/** Two brackets close in ahead of it as its guns steady. */
export const look: HullLook = {
  draw({ frame, pose }) {
    const x = pose.x + Math.cos(pose.angle) * 96;
    const y = pose.y + Math.sin(pose.angle) * 96;
    for (let side = -1; side <= 1 && gunLock() > 0; side += 2)
      frame.world
        .ring(x, y, 34 - 22 * gunLock(), 1.8, 0.28)
        .turned(pose.angle + (side * Math.PI) / 2)
        .tint(harrier.color, 1.1 * gunLock());
  },
};
