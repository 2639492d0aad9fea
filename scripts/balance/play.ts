// The jobs that the balance report's worker processes do. Each process has an engine of its own.

import { mean, range } from 'd3-array';
import { stopRecording } from '../../src/engine/capture/recorder.ts';
import { outcomeOf } from '../../src/engine/core/state/index.ts';
import {
  game,
  hasExclusiveState,
  type HistorySample,
  initPhysics,
  isOver,
  ship,
  SIM_DT,
} from '../../src/engine/index.ts';
import { createPilot, type PilotOptions } from '../../src/game/autopilot/index.ts';
import { resultOf, type RunResult } from '../../src/game/career/result.ts';
import { startHeadless } from '../../src/game/headless.ts';
import { choices, loadout, voyage } from '../../src/game/state.ts';
import { bossTrial, weaponTrial } from '../../src/game/trial.ts';

/** The crowds that a weapon is tried in. A single one can be two fifths off for a weapon that fires rarely. */
const CROWDS = 4;

/** One run to play. */
export interface RunJob extends PilotOptions {
  seed: string;
  hull: string;
  mode: string;
  rung: number;
}

/** How a run went. One that is still going at the limit is stuck. */
export interface PlayedRun extends RunJob {
  outcome: 'won' | 'died' | 'stuck';
  minutes: number;
  sector: number;
  /** The id of whatever last hurt the ship. */
  killer: string;
  /** The ids of the cards that it took. */
  picks: string[];
  /** The times that play stopped for a hand of nothing but supplies. */
  fillerPauses: number;
  /** The share of its time that it spent in Star Power. */
  starShare: number;
  damageDealt: Record<string, number>;
  history: HistorySample[];
  /** What a career would be told of it. */
  result: RunResult;
  missions: { type: string; isWon: boolean }[];
}

/** One weapon to try at one level, against the standard crowd or a lone boss. */
export interface TrialJob {
  id: string;
  level: number;
  foe: 'crowd' | 'boss';
}

/** A trial, and the health that the weapon took each second. */
export interface TrialResult extends TrialJob {
  damagePerSecond: number;
}

/** Overtime should have ended any run long before this. */
const LIMIT_SECONDS = 40 * 60;
const STEPS_BETWEEN_LOOKS = 10;

const isFiller = (): boolean =>
  game.phase === 'levelup' && choices().offers.every(({ type }) => type === 'supply');

/** Plays a run to its end. */
export async function playRun(job: RunJob): Promise<PlayedRun> {
  const { seed, hull, mode, rung } = job;
  const pilot = createPilot(job);
  let fillerPauses = 0;
  let starSteps = 0;
  const playTo = await startHeadless(
    { seed, hull, mode, rung },
    {
      sample(input) {
        if (hasExclusiveState(ship, 'starpower')) starSteps++;
        pilot.sample(input);
      },
      decide() {
        if (isFiller()) fillerPauses++;
        pilot.decide();
      },
    },
  );
  // A capture would cost a hash at every step.
  stopRecording();
  const missions = new Map<number, PlayedRun['missions'][number]>();
  while (!isOver(game.phase) && game._simFrame * SIM_DT < LIMIT_SECONDS) {
    playTo(game._simFrame + STEPS_BETWEEN_LOOKS);
    const { mission } = game;
    if (mission)
      missions.set(voyage().sector, { type: mission.type, isWon: mission.status === 'won' });
  }
  const { phase, damageDealt, history } = game;
  return {
    ...job,
    outcome: outcomeOf(phase) ?? 'stuck',
    minutes: game.time / 60,
    sector: voyage().sector,
    killer: game.lastHurtBy,
    picks: loadout().picks.map(({ id }) => id),
    fillerPauses,
    starShare: starSteps / game._simFrame,
    damageDealt,
    history,
    result: resultOf(),
    missions: [...missions.values()],
  };
}

/** Tries a weapon alone. */
export async function tryWeapon(job: TrialJob): Promise<TrialResult> {
  await initPhysics();
  const { id, level, foe } = job;
  const damagePerSecond =
    foe === 'boss'
      ? bossTrial(id, level)
      : mean(range(CROWDS), (crowd) => weaponTrial(id, level, `crowd-${crowd}`))!;
  return { ...job, damagePerSecond };
}
