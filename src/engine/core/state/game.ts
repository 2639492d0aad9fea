import {
  makeChoices,
  makeStreaks,
  makeTracking,
  makeXp,
  type RunChoices,
  type RunStreaks,
  type RunTracking,
  type RunXp,
} from './progress.ts';

/** Steps are taken only while `'playing'`. In `'levelup'` and `'revive'` the run waits for a choice. */
export type Phase = 'menu' | 'playing' | 'paused' | 'levelup' | 'revive' | 'dead';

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

/** Factors on every enemy of a run. */
export interface WorldKnobs {
  health: number;
  speed: number;
  spawnRate: number;
}

/** What the ship is up against. */
export interface RunThreat {
  /** The sector that the run is in, from 1. */
  sector: number;
  enemyDifficultyLevel: number;
  worldKnobs: WorldKnobs;
  /** The id of the mix of spawns that the director follows. */
  spawnProfile: string;
  /** The boss fight, while there is one: the boss's entity. */
  bossRoom: { boss: number } | null;
  activeBossId: string;
  bossLevelCleared: boolean;
}

/** Sim seconds left of things that are only shown. */
export interface RunCues {
  hullFlashTimer: number;
  magnetIconTimer: number;
  slowMotionTimer: number;
}

/** The state of a run that belongs to neither the ship nor the world. */
export type GameState = RunIdentity &
  RunTime &
  FrameTime &
  RunThreat &
  RunCues &
  RunXp &
  RunChoices &
  RunStreaks &
  RunTracking;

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

function makeThreat(): RunThreat {
  return {
    sector: 1,
    enemyDifficultyLevel: 1,
    worldKnobs: { health: 1, speed: 1, spawnRate: 1 },
    spawnProfile: '',
    bossRoom: null,
    activeBossId: '',
    bossLevelCleared: false,
  };
}

function makeCues(): RunCues {
  return { hullFlashTimer: 0, magnetIconTimer: 0, slowMotionTimer: 0 };
}

/** The state at the title. */
export function makeGameState(): GameState {
  return {
    ...makeIdentity(),
    ...makeRunTime(),
    ...makeFrameTime(),
    ...makeThreat(),
    ...makeCues(),
    ...makeXp(),
    ...makeChoices(),
    ...makeStreaks(),
    ...makeTracking(),
  };
}
