import {
  type CardOffer,
  game,
  LEVEL_UP_CHOICES,
  type OfferSource,
  pow,
  RARITIES,
  type Rarity,
  weightedPick,
} from '../../engine/index.ts';
import { isAvailable } from '../catalog/available.ts';
import { catalog } from '../catalog/index.ts';
import { idsOf } from '../catalog/table.ts';
import { luck } from '../ship/buffs.ts';
import { loadout } from '../state.ts';
import { hasRoomFor, ingredientsOf, weaponLevel } from '../weapons/rack.ts';
import { MAX_COPIES, RARITY_ODDS } from './odds.ts';

/** The odds of a card that adds to what the ship has, and of one that starts something new. */
const WEIGHT = { heldWeapon: 1.9, newWeapon: 0.55, heldStat: 1.6, newStat: 0.7 };

/** How many prizes a shooting star offers. */
const STAR_CHOICES = 2;

/** How many copies of a stat card the ship has. */
export function copiesOf(id: string): number {
  return loadout().picks.filter((pick) => pick.type === 'stat' && pick.id === id).length;
}

/** Luck multiplies the odds of each step up in rarity. */
function rollRarity(): Rarity {
  return weightedPick(
    RARITIES,
    (rarity) => RARITY_ODDS[rarity].weight * pow(luck(), RARITIES.indexOf(rarity)),
  )!;
}

const offersOf = (type: CardOffer['type'], ids: readonly string[], rarity: Rarity): CardOffer[] =>
  ids.map((id) => ({ type, id, rarity }));

function weaponCards(): CardOffer[] {
  return [
    ...offersOf('fusion', idsOf(catalog.fusions).filter(ingredientsOf), 'legendary'),
    ...offersOf('weapon', idsOf(catalog.weapons).filter(hasRoomFor), 'common'),
  ];
}

function statCards(): CardOffer[] {
  const ids = idsOf(catalog.statCards);
  const hasFreeSlot = ids.filter(copiesOf).length < game.statSlotMax;
  const dealable = ids.filter((id) =>
    copiesOf(id) === 0 ? hasFreeSlot : copiesOf(id) < MAX_COPIES,
  );
  return dealable.map((id) => ({ type: 'stat', id, rarity: rollRarity() }));
}

function artifactCards(): CardOffer[] {
  return offersOf(
    'artifact',
    idsOf(catalog.artifacts).filter((id) => !loadout().artifacts.some((held) => held.id === id)),
    'epic',
  );
}

const DECKS: Record<OfferSource, () => CardOffer[]> = {
  level: () => [...weaponCards(), ...statCards()],
  weaponBox: weaponCards,
  artifactBox: artifactCards,
  sectorEnd: artifactCards,
  goldenStar: () => offersOf('prize', catalog.starPrizes, 'legendary'),
};

function weightOf({ type, id }: CardOffer): number {
  if (type === 'weapon') return weaponLevel(id) > 0 ? WEIGHT.heldWeapon : WEIGHT.newWeapon;
  if (type === 'stat') return copiesOf(id) > 0 ? WEIGHT.heldStat : WEIGHT.newStat;
  return 1;
}

/**
 * A full hand of different cards: those in `kept`, and new ones. A fusion that is ready is always
 * among them, as is a shooting star's Star Power. Those in `avoided` come only when the deck has no
 * others, and supplies only when it has run out.
 */
export function dealCards(
  source: OfferSource,
  kept: readonly CardOffer[] = [],
  avoided: readonly CardOffer[] = [],
): CardOffer[] {
  const deck = DECKS[source]().filter(({ id }) => isAvailable(id) && !game.banished.has(id));
  const size = source === 'goldenStar' ? STAR_CHOICES : LEVEL_UP_CHOICES;
  const hand = [...kept];
  const isIn = (cards: readonly CardOffer[], card: CardOffer): boolean =>
    cards.some(({ id }) => id === card.id);
  const drawFrom = (cards: CardOffer[], most: number): void => {
    while (hand.length < most) {
      const card = weightedPick(cards, (each) => (isIn(hand, each) ? 0 : weightOf(each)));
      if (!card) return;
      hand.push(card);
    }
  };
  drawFrom(
    deck.filter(({ type, id }) => type === 'fusion' || id === catalog.starPrizes[0]),
    Math.min(size, kept.length + 1),
  );
  drawFrom(
    deck.filter((card) => !isIn(avoided, card)),
    size,
  );
  drawFrom(deck, size);
  drawFrom(offersOf('supply', idsOf(catalog.supplies), 'common'), size);
  return hand;
}
