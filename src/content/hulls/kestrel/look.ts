import type { HullLook } from '../../../view/ship/look.ts';

export { sprites } from './art.ts';

/** It draws nothing of its own: its rule shows in the shield's flare. */
export const look: HullLook = {};
