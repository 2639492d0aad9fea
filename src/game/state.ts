// Starwake's own state, beside the engine's singletons. Each run starts all of it afresh.

import {
  type CardOffer,
  defineState,
  type HeldArtifact,
  type MissionOffer,
  type OfferSource,
  type Rock,
} from '../engine/index.ts';

/** Where the run stands, beyond what the engine's `game` holds. Times are in seconds. */
export const voyage = defineState('voyage', () => ({
  /** From 1. */
  sector: 1,
  /** Time spent in the sector, and time left before overtime. */
  sectorTime: 0,
  missionTimer: Infinity,
  /** The missions to pick from, in the phase `'briefing'`. */
  missionOffers: [] as MissionOffer[],
  /** It may have a fraction, which is dropped when it is banked. */
  salvage: 0,
  score: 0,
  /** A moving average, for the artifact curve. */
  killsPerMinute: 0,
  slowMotionTimer: 0,
}));

/** The factors that a run's rung and mutators put on the rules. Each is 1 in a plain run. */
export const terms = defineState('terms', () => ({
  /** On the enemies' health, speed and numbers, and on the damage that the ship takes. */
  health: 1,
  speed: 1,
  spawnRate: 1,
  harm: 1,
  /** On how often elites come, how many affixes each has, and how many bosses come at once. */
  elites: 1,
  affixes: 1,
  bosses: 1,
  /** On the mending between sectors, and on the number of revives. */
  mending: 1,
  revives: 1,
  /** On the rate at which the game runs, and on the score. */
  pace: 1,
  score: 1,
}));

/** The factors that a rung or a mutator can change. */
export type Terms = ReturnType<typeof terms>;

/** Every card taken so far, in order, and the artifacts that the ship holds. */
export const loadout = defineState('loadout', () => ({
  picks: [] as CardOffer[],
  artifacts: [] as HeldArtifact[],
  /** The ids of the stat cards among the picks, each once. */
  cards: [] as string[],
  /** How many of the ship's levels do not count toward the cost of the next. */
  freeLevels: 0,
}));

/** The cards that the player has to pick from now, or is owed. */
export const choices = defineState('choices', () => ({
  offers: [] as CardOffer[],
  offerSource: 'level' as OfferSource,
  /** Boxes that have been opened, and whose cards are yet to be shown. */
  owedOffers: [] as OfferSource[],
  /** The last card that was given without a pause. */
  gift: null as CardOffer | null,
}));

/** Seconds until the next elite, comet, shooting star and stream of asteroids. */
export const arrivals = defineState('arrivals', () => ({
  eliteTimer: 0,
  cometTimer: 0,
  starTimer: 0,
  beltTimer: 0,
}));

/** What follows from the loaded chunks. */
export const surroundings = defineState('surroundings', () => ({
  /** The key of the chunk round which the others were loaded. */
  centreChunk: '',
  /** The rocks and the structures together. */
  obstacles: [] as Rock[],
}));
