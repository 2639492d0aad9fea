/** The first level's cost in XP, and the factor by which each next level costs more. */
export const XP_CURVE = { first: 32, growth: 1.38 } as const;

/** Cards offered at a level-up. */
export const LEVEL_UP_CHOICES = 3;

/** The rarities of cards, from the commonest. */
export const RARITIES = ['common', 'uncommon', 'rare', 'epic', 'legendary'] as const;

/** How rare a card is. */
export type Rarity = (typeof RARITIES)[number];

/** The CSS colour of each rarity. */
export const RARITY_COLORS: Record<Rarity, string> = {
  common: '#a9bad0',
  uncommon: '#62e6a0',
  rare: '#54b4ff',
  epic: '#c887ff',
  legendary: '#ffc94d',
};

/** Each further copy of a stat card gives this share of the one before. */
export const SCALING_DIMINISH = 0.88;

/** The kinds of weapon slot, and how many weapons of each kind a ship can hold. */
export const WEAPON_SLOTS = { forward: 2, seeking: 2, area: 2, special: 2 } as const;

/** How many weapons, and how many different stat cards, a ship can hold in all. */
export const SLOT_MAX = { weapons: 4, statCards: 6 } as const;

/** Seconds for which the ship must sit on a weapon box to open it. */
export const WEAPON_BOX_SIT_TIME = 1;

/** Seconds between artifact drops at a slow and at a fast rate of kills; between, it is linear. */
export const ARTIFACT_DROPS = {
  slow: { killsPerMinute: 50, seconds: 60 },
  fast: { killsPerMinute: 200, seconds: 360 },
} as const;
