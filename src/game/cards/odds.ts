import type { Rarity } from '../../engine/index.ts';

/** The most copies of one stat card that a ship can hold. */
export const MAX_COPIES = 5;

/** How often each rarity is dealt, and its factor on a card's value. */
export const RARITY_ODDS: Record<Rarity, { weight: number; power: number }> = {
  common: { weight: 56, power: 1 },
  uncommon: { weight: 26, power: 1.4 },
  rare: { weight: 12, power: 1.8 },
  epic: { weight: 5, power: 2.4 },
  legendary: { weight: 1, power: 3.2 },
};
