import {
  circleOverlap,
  countDown,
  Juice,
  rand,
  showEffect,
  SIM_DT,
  VIEW_RADIUS,
  world,
  type WorldSites,
} from '../../../engine/index.ts';
import type { SiteRules } from '../../../game/catalog/site.ts';
import { isRamming } from '../../../game/combat/contact.ts';
import { keepWhere } from '../../../game/lists.ts';
import { dropPickup } from '../../../game/loot/pickups.ts';
import { dropGems } from '../../../game/loot/salvage.ts';
import { luck } from '../../../game/ship/buffs.ts';
import { isShipWithin, isTouching, keepAsLeft, spend } from '../../../game/world/features.ts';

/** The knocks that break a crate. A ram breaks it at once. */
export const CRATE_HITS = 3;

/** Seconds between two knocks that count, and the chance of a pickup at ordinary luck. */
const CRATE = { hitGap: 0.12, gems: 2, pickupChance: 0.25 };
/** A depot is a few crates. The engine's name for them is `destructibles`. */
type Crate = WorldSites['destructibles'][number];

function knocks(crate: Crate): number {
  if (isTouching(crate, crate.radius)) return isRamming() ? CRATE_HITS : 1;
  for (const bullet of world.playerBullets)
    if (circleOverlap(bullet, bullet.radius, crate, crate.radius)) return 1;
  return 0;
}

function stepCrate(crate: Crate): boolean {
  crate.hitTimer = countDown(crate.hitTimer, SIM_DT);
  const taken = crate.hitTimer === 0 && isShipWithin(crate, VIEW_RADIUS) ? knocks(crate) : 0;
  if (taken === 0) return true;
  crate.hits -= taken;
  keepAsLeft(crate);
  crate.hitTimer = CRATE.hitGap;
  if (crate.hits > 0) {
    Juice.fire('object_hit');
    showEffect('scrape', crate, crate.radius, depot.color, 'depot');
    return true;
  }
  dropGems(crate, CRATE.gems);
  if (rand() < CRATE.pickupChance * luck()) dropPickup(crate);
  Juice.fire('crate_break');
  return spend(crate, 'depot');
}

export const depot: SiteRules = {
  order: 9,
  name: 'Crates',
  description: 'Shoot or ram them for salvage and pickups.',
  color: 0xffc27a,
  build(plot, at) {
    for (const spot of plot.circle(at, 4, 80))
      plot.contents.destructibles.push({
        ...plot.feature(spot, 22),
        hits: CRATE_HITS,
        hitTimer: 0,
      });
  },
  step: () => keepWhere(world.destructibles, stepCrate),
};
