import { repair, ship } from '../engine/index.ts';
import type { SupplyDef } from '../game/catalog/rows.ts';
import { percent } from '../game/catalog/wording.ts';
import { grantStarPower, modifyShip } from '../game/ship/buffs.ts';

const PATCH = 0.3;
const TUNING = 0.05;
const SHARD_SECONDS = 3;

/** The supplies. There are as many as a hand holds, so that a hand is always full. */
export const SUPPLIES = {
  patch: {
    name: 'Hull Patch',
    description: `Mends ${percent(PATCH)} of the hull.`,
    isWanted: () => ship.hp <= ship.hpMax * (1 - PATCH),
    give: () => repair(ship, ship.hpMax * PATCH),
  },
  tuning: {
    name: 'Fine Tuning',
    description: `Adds ${percent(TUNING)} to damage.`,
    isWanted: () => true,
    give: () => modifyShip('tuning', { stat: 'damageMult', mode: 'percent', value: TUNING }),
  },
  starShard: {
    name: 'Star Shard',
    description: `Grants ${SHARD_SECONDS} s of Star Power.`,
    isWanted: () => false,
    give: () => grantStarPower(SHARD_SECONDS),
  },
} satisfies Record<string, SupplyDef>;
