import type { HullLook } from '../../../view/ship/look.ts';

export { sprites } from './art.ts';

/** The shield's own flare shows its rule. */
export const look: HullLook = {};
