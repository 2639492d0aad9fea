import type { JuiceEvent } from '../../vfx/juice-table.ts';
import type { Sting } from '../sting.ts';
import { COLLISION_STINGS } from './collisions.ts';
import { COMBAT_STINGS } from './combat.ts';
import { PROGRESS_STINGS } from './progress.ts';
import { SHIP_STINGS } from './ship.ts';

/** The sound of each Juice event. */
export const STINGS: Record<JuiceEvent, Sting> = {
  ...COMBAT_STINGS,
  ...SHIP_STINGS,
  ...COLLISION_STINGS,
  ...PROGRESS_STINGS,
};
