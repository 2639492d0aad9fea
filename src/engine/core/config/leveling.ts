/** The first level's cost in XP, and the factor by which each next level costs more. */
export const XP_CURVE = { first: 8, growth: 1.27 } as const;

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
