import type { Effect } from '../../../gpu/index.ts';
import { BLASTS } from './blasts.ts';
import { HITS } from './hits.ts';
import { SHIP } from './ship.ts';
import { WAKES } from './wakes.ts';

/** The game's own effects, as the high tier plays them. They need nothing but the renderer. */
export const GAME_EFFECTS = { ...BLASTS, ...HITS, ...SHIP, ...WAKES } satisfies Record<
  string,
  Effect
>;
