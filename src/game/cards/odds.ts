import type { Rarity } from '../../engine/index.ts';

/** The most copies of one stat card that a ship can hold. */
export const MAX_COPIES = 3;

/** A weapon's card from a box has this rarity, and gives this many levels. */
export const BOX_WEAPON = { rarity: 'rare', levels: 2 } as const;

/** The one rarity of a card that has a price. */
export const TRADE_RARITY: Rarity = 'epic';

/** How often each rarity is dealt, and its factor on a card's value. */
export const RARITY_ODDS: Record<Rarity, { weight: number; power: number }> = {
  common: { weight: 56, power: 1 },
  uncommon: { weight: 26, power: 1.4 },
  rare: { weight: 12, power: 1.8 },
  epic: { weight: 5, power: 2.4 },
  legendary: { weight: 1, power: 3.2 },
};
