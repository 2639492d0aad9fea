import { type Rarity, SLOT_MAX } from '../config/index.ts';

/** One card on offer. */
export interface CardOffer {
  type: 'stat' | 'weapon' | 'fork' | 'fusion' | 'artifact' | 'supply' | 'prize';
  id: string;
  rarity: Rarity;
}

/** Why cards are on offer. */
export type OfferSource =
  | 'level'
  | 'fork'
  | 'weaponBox'
  | 'artifactBox'
  | 'goldenStar'
  | 'sectorEnd';

/** An artifact that the ship holds. */
export interface HeldArtifact {
  id: string;
  /** How often its signal has come since it last acted. */
  count: number;
  /** The run's time at which it last acted. */
  actedAt: number;
}

/** A timed boost to the ship, for the HUD; `Modifiers` holds its effect. */
export interface ActiveModifier {
  label: string;
  timer: number;
  duration: number;
}

/** Experience, and the room for what it buys. */
export interface RunXp {
  level: number;
  /** XP toward the next level. */
  xp: number;
  activeModifiers: ActiveModifier[];
  weaponSlotMax: number;
  statSlotMax: number;
}

/** What the player can do about a choice. */
export interface RunChoices {
  rerolls: number;
  banishes: number;
  /** The ids of cards that will not be dealt again. */
  banished: Set<string>;
  /** While a revive is on offer, the share of the hull that it restores. */
  revivePrompt: { hullShare: number } | null;
}

/** Kills in quick succession. */
export interface RunStreaks {
  killStreak: number;
  /** Seconds left in which another kill keeps it going. */
  killStreakTimer: number;
  /** The milestones that it has passed. */
  streak: number;
}

/** Factors on what the rest of the run earns. */
export interface Bonuses {
  xp: number;
  salvage: number;
}

/** What the run has earned beside its build. */
export interface RunRewards {
  bonuses: Bonuses;
  /** The ids of the enemies, cards, missions, biomes and sites that it has met. */
  found: Set<string>;
  /** The wheel of fortune, while it shows: the slot where it stops, and the seconds since it was spun. */
  wheel: { slot: number; age: number; isPaid: boolean } | null;
}

/** One moment on the chart of a run. `hull` is a share. */
export type HistorySample = Record<
  'time' | 'sector' | 'level' | 'kills' | 'enemies' | 'hull',
  number
>;

/** Totals for the results. */
export interface RunTracking {
  kills: number;
  eliteKills: number;
  bossKills: number;
  missionsWon: number;
  rams: number;
  /** Loops that caught, and the most kills by the fire of one. */
  loops: number;
  bestLoop: number;
  bestStreak: number;
  peakEnemies: number;
  /** Health taken from enemies, by the id of the weapon or artifact, or `'ram'` or `'loop'`. */
  damageDealt: Record<string, number>;
  damageTaken: number;
  /** The id of whatever last hurt the ship. */
  lastHurtBy: string;
  history: HistorySample[];
}

/** Level 1, with the default slots. */
export function makeXp(): RunXp {
  return {
    level: 1,
    xp: 0,
    activeModifiers: [],
    weaponSlotMax: SLOT_MAX.weapons,
    statSlotMax: SLOT_MAX.statCards,
  };
}

/** No rerolls, banishes or revive. */
export function makeChoices(): RunChoices {
  return {
    rerolls: 0,
    banishes: 0,
    banished: new Set(),
    revivePrompt: null,
  };
}

/** No streak. */
export function makeStreaks(): RunStreaks {
  return { killStreak: 0, killStreakTimer: 0, streak: 0 };
}

/** Nothing earned. */
export function makeRewards(): RunRewards {
  return { bonuses: { xp: 1, salvage: 1 }, found: new Set(), wheel: null };
}

/** Totals at zero. */
export function makeTracking(): RunTracking {
  return {
    kills: 0,
    eliteKills: 0,
    bossKills: 0,
    missionsWon: 0,
    rams: 0,
    loops: 0,
    bestLoop: 0,
    bestStreak: 0,
    peakEnemies: 0,
    damageDealt: {},
    damageTaken: 0,
    lastHurtBy: '',
    history: [],
  };
}
