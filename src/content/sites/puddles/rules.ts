import { type Feature, Juice, ship } from '../../../engine/index.ts';
import type { SiteRules } from '../../../game/catalog/site.ts';
import { defineFeatures, isShipWithin } from '../../../game/world/features.ts';

/** Puddles that overlap share a group. */
export type Puddle = Feature & { group: string };

export const warpPuddles = defineFeatures<Puddle>('warpPuddles');

const WARP_BUFF = 1;

function wadeInPuddles(): void {
  const group = warpPuddles().find((each) => isShipWithin(each, each.radius))?.group ?? '';
  if (group !== '' && group !== ship.warpPuddleGroup) {
    ship.warpBuff = WARP_BUFF;
    Juice.fire('warp_collect');
  }
  ship.warpPuddleGroup = group;
}

export const puddles: SiteRules = {
  order: 3,
  name: 'Warp Puddle',
  description: 'More thrust and no heat, for a moment after too.',
  color: 0xa07bff,
  build(plot, at, group) {
    for (const spot of plot.circle(at, 3, 75))
      plot.add(warpPuddles, { ...plot.feature(spot, plot.between(90, 115)), group });
  },
  step: wadeInPuddles,
};
