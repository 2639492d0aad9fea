import type { Rarity } from '../../engine/core/config/index.ts';
import type { ShipStat } from '../../engine/core/state/index.ts';

/** A level-up card that changes one of the ship's stats for the rest of the run. */
export interface StatCardDef {
  name: string;
  description: string;
  stat: ShipStat;
  /** The stat's name on the card, and whether it reads as a number or as a percentage. */
  label: string;
  shownAs: 'number' | 'percent';
  mode: 'flat' | 'percent';
  /** What a common card gives. */
  value: number;
}

const TABLE = {
  overcharge: {
    name: 'Overcharge',
    description: 'Every weapon hits harder.',
    stat: 'damageMult',
    label: 'Damage',
    shownAs: 'percent',
    mode: 'percent',
    value: 0.15,
  },
  autoloader: {
    name: 'Autoloader',
    description: 'Every weapon fires sooner.',
    stat: 'fireRateMult',
    label: 'Fire rate',
    shownAs: 'percent',
    mode: 'percent',
    value: 0.12,
  },
  resonator: {
    name: 'Resonator',
    description: 'Blasts and shock waves reach further.',
    stat: 'areaMult',
    label: 'Blast size',
    shownAs: 'percent',
    mode: 'percent',
    value: 0.12,
  },
  ionDrive: {
    name: 'Ion Drive',
    description: 'Fly faster, with or without boost.',
    stat: 'maxSpeed',
    label: 'Top speed',
    shownAs: 'number',
    mode: 'percent',
    value: 0.07,
  },
  coolant: {
    name: 'Coolant Loop',
    description: 'Heat drains away sooner between boosts.',
    stat: 'coolRate',
    label: 'Cooling',
    shownAs: 'number',
    mode: 'percent',
    value: 0.25,
  },
  prow: {
    name: 'Hardened Prow',
    description: 'Rams sweep wider, and break bigger things.',
    stat: 'meleeMult',
    label: 'Ram damage',
    shownAs: 'percent',
    mode: 'percent',
    value: 0.35,
  },
  plating: {
    name: 'Hull Plating',
    description: 'More hull, fitted whole.',
    stat: 'hpMax',
    label: 'Hull',
    shownAs: 'number',
    mode: 'flat',
    value: 25,
  },
  capacitor: {
    name: 'Capacitor',
    description: 'The shield soaks up more before it breaks.',
    stat: 'shieldMax',
    label: 'Shield',
    shownAs: 'number',
    mode: 'flat',
    value: 15,
  },
  tractor: {
    name: 'Tractor Field',
    description: 'Draw in crystals from further off.',
    stat: 'magnetRange',
    label: 'Pickup range',
    shownAs: 'number',
    mode: 'percent',
    value: 0.3,
  },
  charm: {
    name: 'Lucky Charm',
    description: 'Rarer cards, and more drops.',
    stat: 'luck',
    label: 'Luck',
    shownAs: 'percent',
    mode: 'flat',
    value: 0.14,
  },
  siphon: {
    name: 'Siphon',
    description: 'Damage dealt mends the hull, a little each second at most.',
    stat: 'lifeSteal',
    label: 'Life steal',
    shownAs: 'percent',
    mode: 'flat',
    value: 0.004,
  },
  archive: {
    name: 'Archive',
    description: 'Crystals and streaks are worth more.',
    stat: 'xpGainMult',
    label: 'XP',
    shownAs: 'percent',
    mode: 'percent',
    value: 0.12,
  },
  nanites: {
    name: 'Nanites',
    description: 'The hull mends itself.',
    stat: 'hpRegen',
    label: 'Hull a second',
    shownAs: 'number',
    mode: 'flat',
    value: 0.4,
  },
  rangefinder: {
    name: 'Rangefinder',
    description: 'Some hits do double damage.',
    stat: 'critChance',
    label: 'Critical chance',
    shownAs: 'percent',
    mode: 'flat',
    value: 0.08,
  },
  relay: {
    name: 'Quick Relay',
    description: 'The shield starts to recover sooner.',
    stat: 'shieldRegenDelay',
    label: 'Shield wait, s',
    shownAs: 'number',
    mode: 'percent',
    value: -0.075,
  },
  insulation: {
    name: 'Insulation',
    description: 'Boost builds heat more slowly.',
    stat: 'heatRate',
    label: 'Heat a second',
    shownAs: 'number',
    mode: 'percent',
    value: -0.075,
  },
} satisfies Record<string, StatCardDef>;

/** The id of a stat card. */
export type StatCardId = keyof typeof TABLE;

/** Every stat card. */
export const STAT_CARDS: Record<StatCardId, StatCardDef> = TABLE;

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
