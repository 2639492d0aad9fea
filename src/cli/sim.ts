import { hashState } from '../engine/core/state-hash.ts';
import { game } from '../engine/core/state/index.ts';
import { AUTOPILOT } from '../game/autopilot.ts';
import { IDLE, startHeadless } from '../game/headless.ts';

/** The flags of `starwake sim`. */
export interface SimOptions {
  seed: string;
  hull: string;
  steps: number;
  idle?: boolean;
  json?: boolean;
}

/** Plays one run with no display, and prints how it went. */
export async function sim({ seed, hull, steps, idle, json }: SimOptions): Promise<void> {
  const playTo = await startHeadless({ seed, hull }, idle ? IDLE : AUTOPILOT);
  playTo(steps);
  const result = {
    outcome: game.phase === 'dead' ? 'died' : 'running',
    sector: game.sector,
    steps: game._simFrame,
    kills: game.kills,
    peakEnemies: game.peakEnemies,
    hash: hashState(),
  };
  const lines = Object.entries(result).map(([name, value]) => `${name.padEnd(12)} ${value}`);
  console.log(json ? JSON.stringify(result) : lines.join('\n'));
}
