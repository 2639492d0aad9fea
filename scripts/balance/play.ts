// The jobs that the balance report's worker processes do. Each process has an engine of its own.

import { SIM_DT } from '../../src/engine/core/config/index.ts';
import { game, type HistorySample, isOver, outcomeOf } from '../../src/engine/core/state/index.ts';
import { initPhysics } from '../../src/engine/physics/index.ts';
import { AUTOPILOT, RAMMER } from '../../src/game/autopilot/index.ts';
import { IDLE, startHeadless } from '../../src/game/headless.ts';
import { voyage } from '../../src/game/state.ts';
import { weaponTrial } from '../../src/game/trial.ts';

const PILOTS = { autopilot: AUTOPILOT, rammer: RAMMER, idle: IDLE };

/** One run to play. */
export interface RunJob {
  seed: string;
  hull: string;
  mode: string;
  pilot: keyof typeof PILOTS;
}

/** How a run went. One that is still going at the limit is stuck. */
export interface RunResult extends RunJob {
  outcome: 'won' | 'died' | 'stuck';
  minutes: number;
  sector: number;
  /** The id of whatever last hurt the ship. */
  killer: string;
  salvage: number;
  damageDealt: Record<string, number>;
  history: HistorySample[];
  missions: { type: string; isWon: boolean }[];
}

/** One weapon to try at one level, and the health that it took from the crowd each second. */
export interface TrialResult {
  id: string;
  level: number;
  damagePerSecond: number;
}

/** Overtime should have ended any run long before this. */
const LIMIT_SECONDS = 40 * 60;
const STEPS_BETWEEN_LOOKS = 10;

/** Plays a run to its end. */
export async function playRun(job: RunJob): Promise<RunResult> {
  const { seed, hull, mode } = job;
  const playTo = await startHeadless({ seed, hull, mode }, PILOTS[job.pilot]);
  const missions = new Map<number, RunResult['missions'][number]>();
  while (!isOver(game.phase) && game._simFrame * SIM_DT < LIMIT_SECONDS) {
    playTo(game._simFrame + STEPS_BETWEEN_LOOKS);
    const { mission } = game;
    if (mission)
      missions.set(voyage().sector, { type: mission.type, isWon: mission.status === 'won' });
  }
  const { phase, damageDealt, history } = game;
  const { sector, salvage } = voyage();
  return {
    ...job,
    outcome: outcomeOf(phase) ?? 'stuck',
    minutes: game.time / 60,
    sector,
    killer: game.lastHurtBy,
    salvage,
    damageDealt,
    history,
    missions: [...missions.values()],
  };
}

/** Tries a weapon alone against the standard crowd. */
export async function tryWeapon({
  id,
  level,
}: Omit<TrialResult, 'damagePerSecond'>): Promise<TrialResult> {
  await initPhysics();
  return { id, level, damagePerSecond: weaponTrial(id, level) };
}
