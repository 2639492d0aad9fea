import type { Rarity } from '../config/index.ts';

/** Steps are taken only while `'playing'`. */
export type Phase = 'menu' | 'playing' | 'paused' | 'levelup' | 'dead';

/** With the input of each step, this decides a whole run. */
export interface RunDef {
  seed: string;
  /** A hull's id; the rules choose when it is absent. */
  hull?: string;
}

/** Which run this is, and where it stands. */
export interface RunIdentity {
  phase: Phase;
  runDef: RunDef;
  /** The counter behind `rand`. */
  rngState: number;
}

/** Time in seconds, and the factors on its rate. */
export interface RunTime {
  /** Time that the steps have covered. */
  time: number;
  /** Real time, stalls included. */
  wallTime: number;
  /** Real time without stalls, for animation outside the steps. */
  uiTime: number;
  timeDilation: number;
  levelSpeedMult: number;
  juiceDilation: number;
  /** Steps since the run began. */
  _simFrame: number;
}

/** What the loop leaves for the frame that is about to be drawn. */
export interface FrameTime {
  /** Sim seconds stepped this frame. */
  _dt: number;
  /** Real seconds since the last frame, capped. */
  _rawDt: number;
  _stepsThisFrame: number;
  /** How far drawing is from the previous step to the latest, 0..1. */
  _alpha: number;
  _hitFreezeTimer: number;
  _invertScreenTimer: number;
  /** The freezes that still count against the budget; `end` is in `uiTime`. */
  _recentFreezes: { end: number; seconds: number }[];
}

/** One card on offer at a level-up. */
export interface CardOffer {
  type: 'stat' | 'weapon';
  id: string;
  rarity: Rarity;
}

/** Experience and the choice that it earns. */
export interface RunXp {
  level: number;
  /** XP toward the next level. */
  xp: number;
  offers: CardOffer[];
  /** Every card taken so far, in order. */
  picks: CardOffer[];
}

/** Totals for the results. */
export interface RunTracking {
  kills: number;
  rams: number;
  peakEnemies: number;
}

/** The state of a run that belongs to neither the ship nor the world. */
export type GameState = RunIdentity & RunTime & FrameTime & RunXp & RunTracking;

function makeIdentity(): RunIdentity {
  return { phase: 'menu', runDef: { seed: '' }, rngState: 0 };
}

function makeRunTime(): RunTime {
  return {
    time: 0,
    wallTime: 0,
    uiTime: 0,
    timeDilation: 1,
    levelSpeedMult: 1,
    juiceDilation: 1,
    _simFrame: 0,
  };
}

function makeFrameTime(): FrameTime {
  return {
    _dt: 0,
    _rawDt: 0,
    _stepsThisFrame: 0,
    _alpha: 0,
    _hitFreezeTimer: 0,
    _invertScreenTimer: 0,
    _recentFreezes: [],
  };
}

function makeXp(): RunXp {
  return { level: 1, xp: 0, offers: [], picks: [] };
}

function makeTracking(): RunTracking {
  return { kills: 0, rams: 0, peakEnemies: 0 };
}

/** The state at the title. */
export function makeGameState(): GameState {
  return {
    ...makeIdentity(),
    ...makeRunTime(),
    ...makeFrameTime(),
    ...makeXp(),
    ...makeTracking(),
  };
}
