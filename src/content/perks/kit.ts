// What stat cards and artifacts are made of.

import { catalog } from '../../game/catalog/index.ts';
import type { ArtifactDef, CardStat } from '../../game/catalog/perk.ts';
import type { Hit } from '../../game/catalog/weapon.ts';

/** What a card calls each stat that it can change, and how it shows it. */
const STATS = {
  damageMult: ['Damage', 'percent'],
  fireRateMult: ['Fire rate', 'percent'],
  areaMult: ['Blast size', 'percent'],
  critChance: ['Critical chance', 'percent'],
  maxSpeed: ['Top speed', 'number'],
  turnSpeed: ['Turning', 'number'],
  coolRate: ['Cooling', 'number'],
  heatRate: ['Heat a second', 'number'],
  boostCost: ['Heat to light', 'number'],
  meleeMult: ['Ram damage', 'percent'],
  ramChain: ['Knock-on hits', 'count'],
  loopPower: ['Loop damage', 'percent'],
  loopReach: ['Loop reach', 'percent'],
  wakeSeconds: ['Wake, s', 'number'],
  hpMax: ['Hull', 'number'],
  hpRegen: ['Hull a second', 'number'],
  lifeSteal: ['Life steal', 'percent'],
  shieldMax: ['Shield', 'number'],
  shieldRegenDelay: ['Shield wait, s', 'number'],
  magnetRange: ['Pickup range', 'number'],
  luck: ['Luck', 'percent'],
  xpGainMult: ['XP', 'percent'],
} as const;

function changer(mode: CardStat['mode']): (stat: keyof typeof STATS, value: number) => CardStat {
  return (stat, value) => ({ stat, mode, value, label: STATS[stat][0], shownAs: STATS[stat][1] });
}

/** A card's change that adds a share of a stat. */
export const addShare = changer('percent');

/** A card's change that adds an amount to a stat. */
export const addFlat = changer('flat');

/** An artifact whose words and whose rule are made from the same numbers. */
export function artifact<Numbers>(numbers: Numbers, row: (n: Numbers) => ArtifactDef): ArtifactDef {
  return row(numbers);
}

/** Whether a hit is a weapon's. */
export function isShot({ source }: Hit): boolean {
  return source in catalog.arsenal;
}

/** A hit with its damage multiplied. */
export function amplified(hit: Hit, factor: number): Hit {
  return { ...hit, damage: hit.damage * factor };
}
