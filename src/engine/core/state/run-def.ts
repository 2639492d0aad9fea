import type { Bonuses, CardOffer, HeldArtifact, RunTracking } from './progress.ts';
import type { ShipStat } from './ship.ts';

/** All that a ship takes from one sector into the next. It is plain JSON. */
export interface Carry {
  /** The sector that it is entering, and the steps flown before it. */
  sector: number;
  steps: number;
  level: number;
  xp: number;
  /** The share of the hull that is whole. */
  hull: number;
  revives: number;
  weapons: { id: string; level: number }[];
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
}

/** With the input of each step, this decides a whole run. The rules choose what is absent. */
export interface RunDef {
  seed: string;
  /** The ids of a hull and of a mode. */
  hull?: string;
  mode?: string;
  /** With one, the run starts at a later sector: the definition is then a checkpoint. */
  carry?: Carry;
}
