// What a pilot thinks of each card. A level of a weapon is worth 3.

import type { ArtifactId, StatCardId } from '../../content/index.ts';
import { type CardOffer, RARITIES, ship } from '../../engine/index.ts';
import { copiesOf } from '../cards/odds.ts';
import { catalog } from '../catalog/index.ts';
import { rowOf } from '../catalog/table.ts';
import { weaponLevel } from '../weapons/rack.ts';
import type { Build } from './builds.ts';

/** The cards and artifacts that it has learnt to rate above or below `USUAL`. */
const LEARNT: Partial<Record<string, number>> = {
  plating: 5.5,
  capacitor: 4.6,
  nanites: 4,
  autoloader: 3.8,
  overcharge: 3.6,
  resonator: 3.2,
  siphon: 2.8,
  relay: 2.4,
  tractor: 2.2,
  rangefinder: 1.8,
  charm: 0.5,
  heatSink: 4.5,
  scrapEater: 4.5,
  hearth: 4,
  snare: 3.6,
  daisyChain: 3.4,
  lastLight: 3.2,
  trophyRack: 3.2,
  fieldManual: 2.8,
  slingshot: 2.8,
  glassEcho: 2.6,
  coupDeGrace: 2.4,
  drillBit: 2.4,
  bloodRush: 2.4,
  echoChamber: 2.2,
  hairTrigger: 2.2,
  powderKeg: 2.2,
  gyroscope: 2.2,
  // It does not stall, and so has no use for these.
  meltdown: 0,
  bypassValve: 0,
  secondThoughts: 0.3,
} satisfies Partial<Record<StatCardId | ArtifactId, number>>;
const USUAL = 1.3;
/** What a build adds for a card whose chief theme it favours, for a lesser theme, and for its own trade. */
const FAVOUR = { chief: 3, lesser: 1.2, trade: 9 };
/** What each step of rarity adds to the factor on a card's worth, and what each copy held leaves of it. */
const CARD = { rarity: 0.35, copy: 0.12 };

function perkWorth(id: string, { themes, source }: Build): number {
  const perk = rowOf(catalog.perks, id);
  const place = perk.themes.findIndex((theme) => themes.includes(theme));
  const favour = place < 0 ? 0 : place === 0 ? FAVOUR.chief : FAVOUR.lesser;
  const isIdle = source && place < 0 && !perk.themes.includes('defence');
  return (LEARNT[id] ?? USUAL) * (isIdle ? 0.3 : 1) + favour;
}

function weaponWorth({ id, rarity }: CardOffer, { tags, source }: Build): number {
  const level = weaponLevel(id);
  const levels = rarity === 'common' ? 1 : 1.5;
  if (source) return level > 0 ? 1 : 1.2;
  // Fewer weapons reach their last level, and so a fusion, sooner.
  if (level > 0) return (3 + level / 5) * levels;
  const isWanted = tags.length === 0 || tags.includes(rowOf(catalog.weapons, id).tag);
  return (isWanted ? 4.2 : 1.2) - 0.4 * ship.weapons.length;
}

/** What a card on offer is worth to a build. */
export function worthOf(offer: CardOffer, build: Build): number {
  const { type, id, rarity } = offer;
  if (type === 'fusion') return build.source ? 0.8 : 10;
  if (type === 'weapon') return weaponWorth(offer, build);
  if (type === 'artifact') return perkWorth(id, build);
  if (type !== 'stat') return type === 'supply' ? 0.2 : 3;
  if (rowOf(catalog.statCards, id).trade)
    return build.trades.some((trade) => trade === id) ? FAVOUR.trade : -1;
  const power = (1 + CARD.rarity * RARITIES.indexOf(rarity)) / (1 + CARD.copy * copiesOf(id));
  return perkWorth(id, build) * power;
}
