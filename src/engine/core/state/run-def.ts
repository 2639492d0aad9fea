import type { Mission } from './missions.ts';
import type { Bonuses, CardOffer, HeldArtifact, OfferSource, RunTracking } from './progress.ts';
import type { ShipStat } from './ship.ts';

/** All that a ship takes from one sector into the next. It is plain JSON. */
export interface Carry {
  /** The sector that it is entering, and the steps flown before it. */
  sector: number;
  steps: number;
  level: number;
  xp: number;
  /** Levels that do not count toward the cost of the next. Absent if they were won on 0.1.0's curve. */
  freeLevels?: number;
  /** The share of the hull that is whole. */
  hull: number;
  revives: number;
  weapons: { id: string; level: number; fork?: string }[];
  /** The lasting changes to the ship's stats, oldest first. */
  modifiers: { source: string; stat: ShipStat; mode: 'flat' | 'percent' | 'set'; value: number }[];
  artifacts: string[];
  /** By id, where each artifact's count and cooldown stand. One that is absent starts afresh. */
  artifactClocks?: Record<string, Omit<HeldArtifact, 'id'>>;
  /** How near the next timed artifact box is, 0..1, and the rate of kills that paces it. Absent is 0. */
  artifactProgress?: number;
  killsPerMinute?: number;
  picks: CardOffer[];
  rerolls: number;
  banishes: number;
  banished: string[];
  bonuses: Bonuses;
  salvage: number;
  found: string[];
  totals: RunTracking;
  /** The score, and by id the most that each gauge of the run has read. Absent is 0. */
  score?: number;
  gauges?: Record<string, number>;
  /** Present if the run was saved after its sector had begun. */
  midway?: Midway;
}

/** The clocks of a sector that is under way, and what it has paid or still owes. Times are in seconds. */
export interface Midway {
  sectorTime: number;
  overtime: number;
  /** What is left of `missionTimer`; null if it is not running. */
  timer: number | null;
  /** Null until one has been picked. */
  mission: Pick<Mission, 'type' | 'reward' | 'status'> | null;
  /** How much of the side quest is done, 0..1. */
  questShare: number;
  isBossDead: boolean;
  /** In Horde, the latest round of bosses that has been beaten. */
  hordeRound?: number;
  /** How many bounties have been paid, and whether one was missed. An open one starts afresh. */
  bounties?: { won: number; isMissed: boolean };
  /** Whether the ship has gone through the portal. */
  hasLeft: boolean;
  owedOffers: OfferSource[];
  /** The prize of a wheel that is still turning. */
  owedPrize: string | null;
  /** The wait for the next shooting star. */
  nextStar: number | null;
  /** The sites that have been used, wholly or in part, by chunk. */
  spent: { chunk: string; slots: number[] }[];
}

/** With the input of each step, this decides a whole run. The rules choose what is absent. */
export interface RunDef {
  seed: string;
  /** The ids of a hull and of a mode. */
  hull?: string;
  mode?: string;
  /** The rung of the ladder of difficulty, from 1, and the ids of the mutators that change the rules. */
  rung?: number;
  mutators?: string[];
  /** The ids of the lockable content that the run may offer. Without a list, it may offer all. */
  unlocked?: string[];
  /** With one, the run starts further on: the definition is then a checkpoint. */
  carry?: Carry;
}
