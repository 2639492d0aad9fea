import { xpForLevel } from '../../engine/core/math/index.ts';
import { game } from '../../engine/core/state/index.ts';
import { Juice } from '../../engine/vfx/juice.ts';
import { applyCard, dealCards } from './cards.ts';

/** The command that takes a card; its value is the card's place in `game.offers`. */
export const PICK_CARD = 'pick';

/** If the XP has filled, gains a level and stops the run until a card is picked. */
export function offerLevelUp(): void {
  const cost = xpForLevel(game.level);
  if (game.xp < cost || game.phase !== 'playing') return;
  game.xp -= cost;
  game.level++;
  game.offers = dealCards();
  game.phase = 'levelup';
  Juice.fire('levelup');
}

/** Takes one of the cards on offer and flies on. With no such card it does nothing. */
export function pickCard(index: number): void {
  const offer = game.offers[index];
  if (!offer) return;
  applyCard(offer);
  game.picks.push(offer);
  game.offers = [];
  game.phase = 'playing';
  offerLevelUp();
}
