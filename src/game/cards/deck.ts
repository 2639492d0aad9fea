import {
  type CardOffer,
  game,
  LEVEL_UP_CHOICES,
  type OfferSource,
  type Rarity,
  ship,
  weightedPick,
} from '../../engine/index.ts';
import { isAvailable } from '../catalog/available.ts';
import { catalog } from '../catalog/index.ts';
import { idsOf, rowOf } from '../catalog/table.ts';
import { loadout } from '../state.ts';
import { awaitsFork, hasRoomFor, ingredientsOf, weaponLevel } from '../weapons/rack.ts';
import { BOX_WEAPON, copiesOf, MAX_COPIES, rollRarity, TRADE_RARITY, weightOf } from './odds.ts';

/** How many prizes a shooting star offers. */
const STAR_CHOICES = 2;

const offersOf = (type: CardOffer['type'], ids: readonly string[], rarity: Rarity): CardOffer[] =>
  ids.map((id) => ({ type, id, rarity }));

const isTrade = ({ id }: Pick<CardOffer, 'id'>): boolean => Boolean(catalog.statCards[id]?.trade);

function weaponCards(rarity: Rarity): CardOffer[] {
  return [
    ...offersOf('fusion', idsOf(catalog.fusions).filter(ingredientsOf), 'legendary'),
    ...offersOf('weapon', idsOf(catalog.weapons).filter(hasRoomFor), rarity),
  ];
}

function fusionLevels(): CardOffer[] {
  const held = idsOf(catalog.fusions).filter((id) => weaponLevel(id) > 0);
  return offersOf('fusion', held.filter(hasRoomFor), 'legendary');
}

function forkCards(): CardOffer[] {
  const slot = ship.weapons.find(awaitsFork);
  const forks = slot ? rowOf(catalog.weapons, slot.id).forks : [];
  return forks.map(({ id }) => ({ type: 'fork', id, rarity: 'rare' }));
}

function statCards(): CardOffer[] {
  const hasFreeSlot = loadout().cards.length < game.statSlotMax;
  const dealable = idsOf(catalog.statCards).filter((id) =>
    copiesOf(id) === 0 ? hasFreeSlot : copiesOf(id) < MAX_COPIES && !isTrade({ id }),
  );
  return dealable.map((id) => ({
    type: 'stat',
    id,
    rarity: isTrade({ id }) ? TRADE_RARITY : rollRarity(),
  }));
}

function artifactCards(): CardOffer[] {
  return offersOf(
    'artifact',
    idsOf(catalog.artifacts).filter((id) => !loadout().artifacts.some((held) => held.id === id)),
    'epic',
  );
}

const DECKS: Record<Exclude<OfferSource, 'fork'>, () => CardOffer[]> = {
  level: () => [...weaponCards('common'), ...statCards()],
  weaponBox: () => [...weaponCards(BOX_WEAPON.rarity), ...fusionLevels()],
  artifactBox: artifactCards,
  sectorEnd: artifactCards,
  goldenStar: () => offersOf('prize', catalog.starPrizes, 'legendary'),
};

/**
 * A full hand of different cards: those in `kept`, and new ones. A fusion that is ready is always
 * among them, as is a shooting star's Star Power. Those in `avoided` come only when the deck has no
 * others, and supplies only when it has run out. It has at most one trade. A fork's hand is its
 * weapon's two forks, or empty if no weapon awaits one.
 */
export function dealCards(
  source: OfferSource,
  kept: readonly CardOffer[] = [],
  avoided: readonly CardOffer[] = [],
): CardOffer[] {
  if (source === 'fork') return forkCards();
  const deck = DECKS[source]().filter(({ id }) => isAvailable(id) && !game.banished.has(id));
  const size = source === 'goldenStar' ? STAR_CHOICES : LEVEL_UP_CHOICES;
  const hand = [...kept];
  const isIn = (cards: readonly CardOffer[], card: CardOffer): boolean =>
    cards.some(({ id }) => id === card.id);
  const fits = (card: CardOffer): boolean =>
    !isIn(hand, card) && !(isTrade(card) && hand.some(isTrade));
  const drawFrom = (cards: CardOffer[], most: number): void => {
    while (hand.length < most) {
      const card = weightedPick(cards, (each) => (fits(each) ? weightOf(each) : 0));
      if (!card) return;
      hand.push(card);
    }
  };
  drawFrom(
    deck.filter(
      ({ type, id }) => (type === 'fusion' && ingredientsOf(id)) || id === catalog.starPrizes[0],
    ),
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

/**
 * The card to give unasked, if a hand leaves nothing to decide: the supply that the ship wants, if it
 * has only supplies; or its one other card, if that only raises a weapon.
 */
export function foregoneCard(hand: readonly CardOffer[]): CardOffer | undefined {
  const [only, ...others] = hand.filter(({ type }) => type !== 'supply');
  if (only) return others.length === 0 && weaponLevel(only.id) > 0 ? only : undefined;
  const id = idsOf(catalog.supplies).find((each) => rowOf(catalog.supplies, each).isWanted())!;
  return { type: 'supply', id, rarity: 'common' };
}
