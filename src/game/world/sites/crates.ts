// What gives up salvage when it is knocked about.

import { SIM_DT, VIEW_RADIUS } from '../../../engine/core/config/index.ts';
import { along, angle, circleOverlap, countDown, rand } from '../../../engine/core/math/index.ts';
import { ship, world, type WorldSites } from '../../../engine/core/state/index.ts';
import { showEffect } from '../../../engine/vfx/effects.ts';
import { Juice } from '../../../engine/vfx/juice.ts';
import { ramStrength } from '../../combat/contact.ts';
import { SITES } from '../../content/sites.ts';
import { keepWhere } from '../../lists.ts';
import { dropPickup } from '../../loot/pickups.ts';
import { dropGems } from '../../loot/salvage.ts';
import { luck } from '../../progress/buffs.ts';
import { isShipWithin, isTouching, keepAsLeft, spend } from './kit.ts';

/** The knocks that break a crate. A ram breaks it at once. */
export const CRATE_HITS = 3;

/** Seconds between two knocks that count, and the chance of a pickup at ordinary luck. */
const CRATE = { hitGap: 0.12, gems: 2, pickupChance: 0.25 };
/** A structure is within `reach` of the hull's centre when the two have just struck. */
const WRECK = { reach: 50, gems: 3 };

type Crate = WorldSites['destructibles'][number];

function knocks(crate: Crate): number {
  if (isTouching(crate, crate.radius)) return ramStrength(ship) > 0 ? CRATE_HITS : 1;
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
    showEffect('scrape', crate, crate.radius, SITES.depot.color, 'depot');
    return true;
  }
  dropGems(crate, CRATE.gems);
  if (rand() < CRATE.pickupChance * luck()) dropPickup(crate);
  Juice.fire('crate_break');
  return spend(crate, 'depot');
}

/** Breaks the crates that the hull or a projectile has struck often enough. */
export function updateCrates(): void {
  keepWhere(world.destructibles, stepCrate);
}

/** The listener that shakes gems out of a structure which the hull has just struck. */
export function shakeWreck(): void {
  const wreck = world.structures.find((each) => isShipWithin(each, each.radius + WRECK.reach));
  if (!wreck || wreck.salvage === 0) return;
  wreck.salvage--;
  keepAsLeft(wreck);
  dropGems(along(wreck, angle(wreck, ship), wreck.radius + WRECK.reach), WRECK.gems);
}
