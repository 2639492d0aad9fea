import { LEVEL_UP_CHOICES, RARITIES } from '../../engine/core/config/index.ts';
import { weightedPick } from '../../engine/core/math/index.ts';
import { modifiedValue, Modifiers, type ModifierSpec } from '../../engine/core/modifiers.ts';
import { type CardOffer, ship } from '../../engine/core/state/index.ts';
import { RARITY_ODDS, STAT_CARDS } from '../content/cards.ts';
import { idsOf, rowOf } from '../content/table.ts';
import { WEAPONS, type WeaponStats } from '../content/weapons.ts';
import { grantWeapon } from '../weapons/firing.ts';

/** One number that a card changes. `before` is absent for a weapon that the ship does not have. */
export interface CardChange {
  label: string;
  before?: string;
  after: string;
}

/** What the player reads on a card. */
export interface CardFace {
  name: string;
  description: string;
  /** The rarity of a stat card; "New weapon" or the level for a weapon. */
  rank: string;
  changes: CardChange[];
}

/** A weapon is dealt this many times as often as one stat card. */
const WEAPON_WEIGHT = 2.5;

const WEAPON_LABELS: Record<keyof WeaponStats, string> = {
  damage: 'Damage',
  interval: 'Reload, s',
  count: 'Shots',
  pierce: 'Pierce',
  area: 'Radius',
};

const weaponLevel = (id: string): number => ship.weapons.find((slot) => slot.id === id)?.level ?? 0;

function modifierOf(offer: CardOffer): ModifierSpec {
  const { stat, mode, value } = rowOf(STAT_CARDS, offer.id);
  return {
    target: ship.eid,
    stat,
    mode,
    value: value * RARITY_ODDS[offer.rarity].power,
    source: offer.id,
  };
}

/** Different cards for one level-up. A weapon at its last level is never among them. */
export function dealCards(): CardOffer[] {
  const deck: CardOffer[] = [
    ...idsOf(WEAPONS)
      .filter((id) => weaponLevel(id) < WEAPONS[id].levels.length)
      .map((id): CardOffer => ({ type: 'weapon', id, rarity: 'common' })),
    ...idsOf(STAT_CARDS).map((id): CardOffer => ({
      type: 'stat',
      id,
      rarity: weightedPick(RARITIES, (rarity) => RARITY_ODDS[rarity].weight)!,
    })),
  ];
  const hand: CardOffer[] = [];
  const weightOf = (card: CardOffer): number => {
    if (hand.includes(card)) return 0;
    return card.type === 'weapon' ? WEAPON_WEIGHT : 1;
  };
  while (hand.length < LEVEL_UP_CHOICES) hand.push(weightedPick(deck, weightOf)!);
  return hand;
}

/** Gives the ship what a card promises. */
export function applyCard(offer: CardOffer): void {
  if (offer.type === 'weapon') return grantWeapon(offer.id);
  const hpMaxBefore = ship.hpMax;
  Modifiers.add(modifierOf(offer));
  Modifiers.recalc(ship);
  ship.hp += ship.hpMax - hpMaxBefore;
}

function describeWeapon(id: string): CardFace {
  const { name, description, levels } = rowOf(WEAPONS, id);
  const level = weaponLevel(id);
  const before = levels[level - 1];
  const after = levels[level]!;
  const changes = idsOf(WEAPON_LABELS)
    .filter((stat) => after[stat] !== before?.[stat])
    .map((stat) => ({
      label: WEAPON_LABELS[stat],
      before: before?.[stat]?.toString(),
      after: String(after[stat]),
    }));
  return { name, description, rank: before ? `Level ${level + 1}` : 'New weapon', changes };
}

function describeStatCard(offer: CardOffer): CardFace {
  const { name, description, stat, label, shownAs } = rowOf(STAT_CARDS, offer.id);
  const show = (value: number): string =>
    shownAs === 'percent' ? `${Math.round(value * 100)}%` : `${Math.round(value)}`;
  const withCard = [...Modifiers.dump(ship.eid), { ...modifierOf(offer), stacks: 1 }];
  const after = modifiedValue(stat, ship._base[stat]!, withCard);
  return {
    name,
    description,
    rank: offer.rarity,
    changes: [{ label, before: show(ship[stat]), after: show(after) }],
  };
}

/** A card's text, with the numbers as they are and as they would be. It changes nothing. */
export function describeCard(offer: CardOffer): CardFace {
  return offer.type === 'weapon' ? describeWeapon(offer.id) : describeStatCard(offer);
}
