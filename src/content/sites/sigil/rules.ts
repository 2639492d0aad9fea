import { Juice, type KindOfFeature, world } from '../../../engine/index.ts';
import type { StatChange } from '../../../game/catalog/rows.ts';
import type { SiteRules } from '../../../game/catalog/site.ts';
import { idsOf, rowOf } from '../../../game/catalog/table.ts';
import { keepWhere } from '../../../game/lists.ts';
import { grantBuff } from '../../../game/ship/buffs.ts';
import { isTouching, spend } from '../../../game/world/features.ts';

/** What each sigil gives. Its name is the buff's label. */
export const SIGILS = {
  fury: {
    name: 'Sigil of Fury',
    color: 0xffb050,
    change: { stat: 'damageMult', mode: 'percent', value: 0.5 },
  },
  haste: {
    name: 'Sigil of Haste',
    color: 0x7df0ff,
    change: { stat: 'fireRateMult', mode: 'percent', value: 0.4 },
  },
  iron: {
    name: 'Sigil of Iron',
    color: 0xe6eeff,
    change: { stat: 'meleeMult', mode: 'percent', value: 1.5 },
  },
  greed: {
    name: 'Sigil of Greed',
    color: 0x62ff9a,
    change: { stat: 'magnetRange', mode: 'percent', value: 2 },
  },
} satisfies Record<string, { name: string; color: number; change: StatChange }>;

const SIGIL_SECONDS = 20;

function stepSigil(sign: KindOfFeature): boolean {
  if (!isTouching(sign, sign.radius)) return true;
  const { name, change, color } = rowOf(SIGILS, sign.kind);
  grantBuff(name, change, SIGIL_SECONDS);
  Juice.fire('warp_collect');
  return spend(sign, 'sigil', color);
}

export const sigil: SiteRules = {
  order: 4,
  name: 'Sigil',
  description: 'Fly through it for a boost that lasts a while.',
  color: 0x7df0ff,
  build(plot, at) {
    plot.contents.sigils.push({ ...plot.feature(at, 55), kind: plot.pick(idsOf(SIGILS)) });
  },
  step: () => keepWhere(world.sigils, stepSigil),
};
