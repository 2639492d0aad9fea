import { along, Juice, SIM_DT, TAU, world, type WorldSites } from '../../../engine/index.ts';
import type { SiteRules } from '../../../game/catalog/site.ts';
import { keepWhere } from '../../../game/lists.ts';
import { dropXp } from '../../../game/loot/xp.ts';
import { levelCost } from '../../../game/ship/levels.ts';
import { isShipWithin, spend } from '../../../game/world/features.ts';

/** A blossom starts to open with the ship within `reach`. Its orbs add up to `share` of a level. */
const BLOSSOM = { reach: 150, seconds: 0.7, orbs: 5, share: 0.05 };

function stepBlossom(blossom: WorldSites['blossoms'][number]): boolean {
  if (blossom.charge === 0 && !isShipWithin(blossom, BLOSSOM.reach)) return true;
  blossom.charge += SIM_DT / BLOSSOM.seconds;
  if (blossom.charge < 1) return true;
  for (let i = 0; i < BLOSSOM.orbs; i++) {
    const { x, y } = along(blossom, (TAU * i) / BLOSSOM.orbs, blossom.radius);
    dropXp(x, y, (levelCost() * BLOSSOM.share) / BLOSSOM.orbs);
  }
  Juice.fire('crate_break');
  return spend(blossom, 'garden');
}

export const garden: SiteRules = {
  order: 8,
  name: 'Blossoms',
  description: 'They open into crystals when the ship is near.',
  color: 0xc8ff7a,
  build(plot, at) {
    for (const spot of plot.circle(at, 5, 115))
      plot.contents.blossoms.push({ ...plot.feature(spot, plot.between(22, 30)), charge: 0 });
  },
  step: () => keepWhere(world.blossoms, stepBlossom),
};
