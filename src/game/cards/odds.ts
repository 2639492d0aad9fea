import {
  type CardOffer,
  game,
  lerp,
  pow,
  RARITIES,
  type Rarity,
  weightedPick,
} from '../../engine/index.ts';
import { catalog } from '../catalog/index.ts';
import type { Theme } from '../catalog/perk.ts';
import { rowOf } from '../catalog/table.ts';
import { luck } from '../ship/buffs.ts';
import { loadout } from '../state.ts';
import { weaponLevel } from '../weapons/rack.ts';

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

/** The odds of a card that adds to what the ship has, and of one that starts something new. */
const WEIGHT = { heldWeapon: 2.6, newWeapon: 0.4, heldStat: 1.6, newStat: 0.4 };
/** Factors on a theme's odds: if the build has it, and if it has dealt all the damage, as loops might. */
const LEANING = { held: 2, flown: 3.5 };

/** How many copies of a stat card the ship has. */
export function copiesOf(id: string): number {
  return loadout().picks.filter((pick) => pick.type === 'stat' && pick.id === id).length;
}

/** Draws a rarity. Luck multiplies the odds of each step up. */
export function rollRarity(): Rarity {
  return weightedPick(
    RARITIES,
    (rarity) => RARITY_ODDS[rarity].weight * pow(luck(), RARITIES.indexOf(rarity)),
  )!;
}

const themeOf = (id: string): Theme => rowOf(catalog.perks, id).themes[0];

/** A run has few picks, so the deck leans toward what the ship holds, and toward how it is flown. */
function leaningTo(theme: Theme): number {
  const held = [...loadout().cards, ...loadout().artifacts.map(({ id }) => id)];
  const total = Object.values(game.damageDealt).reduce((sum, dealt) => sum + dealt, 0);
  const share = (game.damageDealt[theme] ?? 0) / (total || 1);
  return (
    (held.some((id) => themeOf(id) === theme) ? LEANING.held : 1) * lerp(1, LEANING.flown, share)
  );
}

/** A card's odds in its deck. */
export function weightOf({ type, id }: CardOffer): number {
  if (weaponLevel(id) > 0) return WEIGHT.heldWeapon;
  if (type === 'weapon') return WEIGHT.newWeapon;
  if (type === 'artifact') return leaningTo(themeOf(id));
  if (type !== 'stat') return 1;
  return copiesOf(id) > 0 ? WEIGHT.heldStat : WEIGHT.newStat * leaningTo(themeOf(id));
}
