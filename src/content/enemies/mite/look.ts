import type { FoeLook } from '../../../view/foes/look.ts';

export { sprites } from './art.ts';

/** It scuttles, and pops in the plainest way: it dies by the thousand. */
export const look: FoeLook = { effects: {} };
