import { emitAt, halo } from '../../../view/brush.ts';
import type { HullLook } from '../../../view/ship/look.ts';

export { sprites } from './art.ts';

/** It sheds a trail of steam along the rock. */
export const look: HullLook = {
  effects: {
    hullRule: {
      life: 0.5,
      emit: (easel, cue) => emitAt(easel, 'ion', cue, 40).speed(160),
      draw: (easel, cue, t) => halo(easel, cue, cue.size * (1 + 2 * t), 0.7 * (1 - t)),
    },
  },
};
