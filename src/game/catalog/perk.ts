// Stat cards and artifacts: what a ship holds beside its weapons.

import type { Enemy, SignalContext, SignalName } from '../../engine/index.ts';
import type { StatChange } from './rows.ts';
import type { Hit, Volley } from './weapon.ts';

/** The ways to build a ship, with the word and the colour (0xRRGGBB) by which the player knows each. */
export const THEMES = {
  guns: { name: 'Guns', color: 0xc887ff },
  range: { name: 'Long range', color: 0x8fa2ff },
  blast: { name: 'Blasts', color: 0xffd25a },
  fire: { name: 'Burning', color: 0xff9a4d },
  ram: { name: 'Rams', color: 0xffe2b0 },
  loop: { name: 'Loops', color: 0xff8ad8 },
  heat: { name: 'Heat', color: 0xff7a5c },
  defence: { name: 'Defence', color: 0x5cc8ff },
  growth: { name: 'Growth', color: 0x62e6a0 },
} as const;

/** A way to build a ship. */
export type Theme = keyof typeof THEMES;

/** What stat cards and artifacts have in common. */
export interface Perk {
  name: string;
  description: string;
  /** The builds that it serves, the chief one first. */
  themes: readonly [Theme, ...Theme[]];
  /** Each returns its argument, or what takes its place. */
  changeHit?: (hit: Hit, enemy: Enemy) => Hit;
  changeVolley?: (volley: Volley) => Volley;
  /** It acts on each signal of this name for which `when` holds. */
  on?: SignalName;
  when?: (signal: SignalContext) => boolean;
  act?: (signal: SignalContext, id: string) => void;
}

/** A rule that answers a signal, or that changes hits or volleys. */
export interface ArtifactDef extends Perk {
  /** It acts only on every `every`-th of its signals, and then rests for `cooldown` seconds. */
  every?: number;
  cooldown?: number;
  /** Burns or stuns an enemy that is being hit. Returns whether it did. */
  afflict?: (enemy: Enemy, hit: Hit) => boolean;
}

/** A change that a card makes for good. */
export interface CardStat extends StatChange {
  mode: 'flat' | 'percent';
  /** The stat's name on the card, and how it reads. A count is rounded up, as the rules use it. */
  label: string;
  shownAs: 'number' | 'count' | 'percent';
}

/** A level-up card, which lasts for the rest of the run. */
export interface StatCardDef extends Perk {
  /** What a common card gives. */
  changes: readonly CardStat[];
  /** The factor on how fast the guns reload just now. At 0 they hold their fire. */
  gunRate?: () => number;
  /** Present on a card that has a price. It has one rarity, and is taken once. */
  trade?: { gain: string; cost: string };
}
