import { type CardOffer, game, Juice, type OfferSource, Sig } from '../../engine/index.ts';
import { isRunWon } from '../bosses/fight.ts';
import { hasLeftSector } from '../sector/departure.ts';
import { levelCost } from '../ship/levels.ts';
import { choices, loadout } from '../state.ts';
import { applyCard } from './apply.ts';
import { dealCards, foregoneCard } from './deck.ts';

/** The commands that answer an offer. The value of a pick or a banish is a place in `choices().offers`. */
export const PICK_CARD = 'pick';
export const REROLL = 'reroll';
export const BANISH = 'banish';

/** What a run starts with. */
export const ALLOWANCE = { rerolls: 3, banishes: 2 } as const;

function gainLevel(): OfferSource | undefined {
  const cost = levelCost();
  if (game.xp < cost) return undefined;
  game.xp -= cost;
  game.level++;
  Juice.fire('levelup');
  Sig.fire('level_up');
  return 'level';
}

/**
 * If cards are owed or the XP has filled, stops the run until one is picked. A hand that leaves
 * nothing to decide is settled without a stop. Only a pick ends a sector, so the portal stops the
 * run once, at its last owed hand if at no other.
 */
export function offerCards(isAfterPick = false): void {
  if (game.phase !== 'playing' || isRunWon()) return;
  const source = choices().owedOffers.shift() ?? gainLevel();
  if (!source) return;
  const hand = dealCards(source);
  if (hand.length === 0) return offerCards(isAfterPick);
  const needsPick = hasLeftSector() && !isAfterPick && choices().owedOffers.length === 0;
  const gift = needsPick ? undefined : foregoneCard(hand);
  if (gift) {
    choices().gift = gift;
    applyCard(gift);
    // Elsewhere the next step deals the next hand.
    if (hasLeftSector()) offerCards(isAfterPick);
    return;
  }
  choices().offerSource = source;
  choices().offers = hand;
  game.phase = 'levelup';
}

/** Takes one of the cards on offer and flies on. With no such card it does nothing. */
export function pickCard(index: number): void {
  const offer = choices().offers[index];
  if (!offer) return;
  applyCard(offer);
  loadout().picks.push(offer);
  choices().offers = [];
  game.phase = 'playing';
  offerCards(true);
}

/** Spends a reroll on a new hand. A deck that can only deal the same hand again costs nothing. */
export function reroll(): void {
  if (choices().offers.length === 0 || game.rerolls < 1) return;
  const hand = dealCards(choices().offerSource, [], choices().offers);
  const isOnOffer = (card: CardOffer): boolean =>
    card.type === 'supply' ||
    choices().offers.some(({ id, rarity }) => id === card.id && rarity === card.rarity);
  if (hand.every(isOnOffer)) return;
  game.rerolls--;
  choices().offers = hand;
}

/** Whether a card on offer could be banished now. Supplies, prizes and forks are in no deck. */
export function canBanish({ type }: CardOffer): boolean {
  return game.banishes > 0 && type !== 'supply' && type !== 'prize' && type !== 'fork';
}

/** Spends a banish: the card is never dealt again, and another takes its place. */
export function banish(index: number): void {
  const offer = choices().offers[index];
  if (!offer || !canBanish(offer)) return;
  game.banishes--;
  game.banished.add(offer.id);
  const dealt = dealCards(
    choices().offerSource,
    choices().offers.filter((each) => each !== offer),
  );
  choices().offers = choices().offers.with(index, dealt.at(-1)!);
}
