import {
  makeChoices,
  makeRewards,
  makeStreaks,
  makeTracking,
  makeXp,
  type RunChoices,
  type RunRewards,
  type RunStreaks,
  type RunTracking,
  type RunXp,
} from './progress.ts';
import type { RunDef } from './run-def.ts';
import { makeBoss, makeSector, type RunBoss, type RunSector } from './sector.ts';

/**
 * Where a run stands. Steps are taken only while `'playing'`. In `'briefing'`, `'levelup'` and
 * `'revive'` the run waits for a choice.
 */
export type Phase =
  | 'menu'
  | 'briefing'
  | 'playing'
  | 'paused'
  | 'levelup'
  | 'revive'
  | 'dead'
  | 'won';

/** How a run has ended; undefined in any phase but its last. */
export function outcomeOf(phase: Phase): 'won' | 'died' | undefined {
  if (phase === 'won') return 'won';
  return phase === 'dead' ? 'died' : undefined;
}

/** Whether a phase is the end of a run. */
export function isOver(phase: Phase): boolean {
  return outcomeOf(phase) !== undefined;
}

/** Which run this is, and where it stands. */
interface RunIdentity {
  phase: Phase;
  runDef: RunDef;
  /** The counter behind `rand`. */
  rngState: number;
}

/** Time in seconds, and the factors on its rate. */
interface RunTime {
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
interface FrameTime {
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
interface RunThreat {
  enemyDifficultyLevel: number;
  worldKnobs: WorldKnobs;
  /** The id of the mix of spawns that the director follows. */
  spawnProfile: string;
}

/** Sim seconds left of things that are only shown. */
interface RunCues {
  hullFlashTimer: number;
  magnetIconTimer: number;
}

/** The state of a run that belongs to neither the ship nor the world. */
export type GameState = RunIdentity &
  RunTime &
  FrameTime &
  RunSector &
  RunThreat &
  RunBoss &
  RunRewards &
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
    enemyDifficultyLevel: 1,
    worldKnobs: { health: 1, speed: 1, spawnRate: 1 },
    spawnProfile: '',
  };
}

function makeCues(): RunCues {
  return { hullFlashTimer: 0, magnetIconTimer: 0 };
}

/** The state at the title. */
export function makeGameState(): GameState {
  return {
    ...makeIdentity(),
    ...makeRunTime(),
    ...makeFrameTime(),
    ...makeSector(),
    ...makeThreat(),
    ...makeBoss(),
    ...makeRewards(),
    ...makeCues(),
    ...makeXp(),
    ...makeChoices(),
    ...makeStreaks(),
    ...makeTracking(),
  };
}
