import {
  type CardOffer,
  game,
  Juice,
  type OfferSource,
  Sig,
  xpForLevel,
} from '../../engine/index.ts';
import { isRunWon } from '../bosses/fight.ts';
import { choices } from '../state.ts';
import { applyCard } from './apply.ts';
import { dealCards } from './deck.ts';

/** The commands that answer an offer. The value of a pick or a banish is a place in `choices().offers`. */
export const PICK_CARD = 'pick';
export const REROLL = 'reroll';
export const BANISH = 'banish';

/** What a run starts with. */
export const ALLOWANCE = { rerolls: 3, banishes: 2 } as const;

function gainLevel(): OfferSource | undefined {
  const cost = xpForLevel(game.level);
  if (game.xp < cost) return undefined;
  game.xp -= cost;
  game.level++;
  Juice.fire('levelup');
  Sig.fire('level_up');
  return 'level';
}

/** If a box has been opened or the XP has filled, stops the run until a card is picked. */
export function offerCards(): void {
  if (game.phase !== 'playing' || isRunWon()) return;
  const source = choices().owedOffers.shift() ?? gainLevel();
  if (!source) return;
  choices().offerSource = source;
  choices().offers = dealCards(source);
  game.phase = 'levelup';
}

/** Takes one of the cards on offer and flies on. With no such card it does nothing. */
export function pickCard(index: number): void {
  const offer = choices().offers[index];
  if (!offer) return;
  applyCard(offer);
  choices().offers = [];
  game.phase = 'playing';
  offerCards();
}

/** Spends a reroll on a new hand. A deck that can only deal the same hand again costs nothing. */
export function reroll(): void {
  if (choices().offers.length === 0 || game.rerolls < 1) return;
  const hand = dealCards(choices().offerSource, [], choices().offers);
  const isOnOffer = (card: CardOffer): boolean =>
    choices().offers.some(({ id, rarity }) => id === card.id && rarity === card.rarity);
  if (hand.every(isOnOffer)) return;
  game.rerolls--;
  choices().offers = hand;
}

/** Whether a card on offer could be banished now. Supplies and prizes cannot: they are not of the build. */
export function canBanish(offer: CardOffer): boolean {
  return game.banishes > 0 && offer.type !== 'supply' && offer.type !== 'prize';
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
