import { repair, ship } from '../engine/index.ts';
import type { SupplyDef } from '../game/catalog/rows.ts';
import { grantStarPower, modifyShip } from '../game/ship/buffs.ts';

/** The supplies. There are as many as a hand holds, so that a hand is always full. */
export const SUPPLIES = {
  patch: {
    name: 'Hull Patch',
    description: 'Mends 30% of the hull.',
    give: () => repair(ship, ship.hpMax * 0.3),
  },
  tuning: {
    name: 'Fine Tuning',
    description: 'Adds 3% to damage.',
    give: () => modifyShip('tuning', { stat: 'damageMult', mode: 'percent', value: 0.03 }),
  },
  starShard: {
    name: 'Star Shard',
    description: 'Grants 3 s of Star Power.',
    give: () => grantStarPower(3),
  },
} satisfies Record<string, SupplyDef>;
