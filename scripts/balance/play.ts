// The jobs that the balance report's worker processes do. Each process has an engine of its own.

import { SIM_DT } from '../../src/engine/core/config/index.ts';
import { game, world } from '../../src/engine/core/state/index.ts';
import { initPhysics } from '../../src/engine/physics/index.ts';
import { AUTOPILOT } from '../../src/game/autopilot/index.ts';
import { startHeadless } from '../../src/game/headless.ts';
import { weaponTrial } from '../../src/game/trial.ts';

/** One run to play. */
export interface RunJob {
  seed: string;
  hull: string;
  minutes: number;
}

/** How a run went. */
export interface RunResult extends RunJob {
  /** How long it lasted, in minutes. */
  survived: number;
  /** The id of what killed the ship; null if it outlived the limit. */
  killer: string | null;
  kills: number;
  bossKills: number;
  damageDealt: Record<string, number>;
  samples: { minute: number; enemies: number; level: number }[];
}

/** One weapon to try at one level, and the health that it took from the crowd each second. */
export interface TrialResult {
  id: string;
  level: number;
  damagePerSecond: number;
}

const SAMPLES_PER_MINUTE = 4;

/** Plays a run by the autopilot until it dies or reaches the limit. */
export async function playRun(job: RunJob): Promise<RunResult> {
  const playTo = await startHeadless({ seed: job.seed, hull: job.hull }, AUTOPILOT);
  const samples: RunResult['samples'] = [];
  for (let i = 0; i <= job.minutes * SAMPLES_PER_MINUTE; i++) {
    const minute = i / SAMPLES_PER_MINUTE;
    playTo(Math.round((minute * 60) / SIM_DT));
    if (game.phase === 'dead') break;
    samples.push({ minute, enemies: world.enemies.length, level: game.level });
  }
  const { kills, bossKills, damageDealt } = game;
  const killer = game.phase === 'dead' ? game.lastHurtBy : null;
  return { ...job, survived: game.time / 60, killer, kills, bossKills, damageDealt, samples };
}

/** Tries a weapon alone against the standard crowd. */
export async function tryWeapon({
  id,
  level,
}: Omit<TrialResult, 'damagePerSecond'>): Promise<TrialResult> {
  await initPhysics();
  return { id, level, damagePerSecond: weaponTrial(id, level) };
}
