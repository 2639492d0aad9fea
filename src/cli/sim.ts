import { dailySeed } from '../content/index.ts';
import { describeCut } from '../engine/capture/capture.ts';
import { writeCapture } from '../engine/capture/file.ts';
import { getCapture } from '../engine/capture/recorder.ts';
import { hashState } from '../engine/core/registry/index.ts';
import { game, outcomeOf } from '../engine/core/state/index.ts';
import { AUTOPILOT } from '../game/autopilot/index.ts';
import { IDLE, startHeadless } from '../game/headless.ts';
import { voyage } from '../game/state.ts';
import { reserveFile } from './output-file.ts';

/** The flags of `starwake sim`. */
export interface SimOptions {
  seed?: string;
  mode: string;
  hull: string;
  steps: number;
  idle?: boolean;
  json?: boolean;
  capture?: string;
}

/** Plays one run with no display, and prints how it went. */
export async function sim({ mode, hull, steps, idle, json, ...given }: SimOptions): Promise<void> {
  const save = given.capture === undefined ? undefined : await reserveFile(given.capture);
  const seed = given.seed ?? (mode === 'daily' ? dailySeed(new Date()) : 'starwake');
  const playTo = await startHeadless({ seed, hull, mode }, idle ? IDLE : AUTOPILOT);
  playTo(steps);
  const result = {
    outcome: outcomeOf(game.phase) ?? 'running',
    sector: voyage().sector,
    steps: game._simFrame,
    kills: game.kills,
    peakEnemies: game.peakEnemies,
    hash: hashState(),
  };
  const lines = Object.entries(result).map(([name, value]) => `${name.padEnd(12)} ${value}`);
  console.log(json ? JSON.stringify(result) : lines.join('\n'));
  if (!save) return;
  const capture = getCapture()!;
  await save(await writeCapture(capture));
  if (capture.cut) console.error(`starwake: ${describeCut(capture)}`);
}
