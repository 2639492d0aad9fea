import { dailySeed } from '../content/index.ts';
import { describeCut } from '../engine/capture/capture.ts';
import { writeCapture } from '../engine/capture/file.ts';
import { getCapture } from '../engine/capture/recorder.ts';
import { hashState } from '../engine/core/registry/index.ts';
import { game, outcomeOf } from '../engine/core/state/index.ts';
import { createPilot, type PilotOptions } from '../game/autopilot/index.ts';
import { plainRun } from '../game/career/define-run.ts';
import { IDLE, startHeadless } from '../game/headless.ts';
import { loadout, voyage } from '../game/state.ts';
import { reserveFile } from './output-file.ts';

/** The flags of `starwake sim`. */
export interface SimOptions extends PilotOptions {
  seed?: string;
  mode: string;
  hull: string;
  rung?: number;
  steps: number;
  idle?: boolean;
  json?: boolean;
  capture?: string;
}

/** The health taken from enemies by each source, the most first. Rams and loops are always there. */
function damageBySource(): Record<string, number> {
  const sources = Object.entries({ ram: 0, loop: 0, ...game.damageDealt });
  return Object.fromEntries(
    sources.toSorted(([, a], [, b]) => b - a).map(([id, damage]) => [id, Math.round(damage)]),
  );
}

/** Plays one run with no display, and prints how it went. */
export async function sim({ mode, hull, rung, steps, json, ...given }: SimOptions): Promise<void> {
  const save = given.capture === undefined ? undefined : await reserveFile(given.capture);
  const seed = given.seed ?? (mode === 'daily' ? dailySeed(new Date()) : 'starwake');
  const pilot = createPilot(given);
  const playTo = await startHeadless(
    { ...plainRun({ seed, hull, mode }), ...(rung && { rung }) },
    given.idle ? { ...IDLE, decide: pilot.decide } : pilot,
  );
  playTo(steps);
  const result = {
    outcome: outcomeOf(game.phase) ?? 'running',
    sector: voyage().sector,
    steps: game._simFrame,
    kills: game.kills,
    peakEnemies: game.peakEnemies,
    hash: hashState(),
  };
  const details = { picks: loadout().picks.length, damage: damageBySource() };
  const lines = Object.entries(result).map(([name, value]) => `${name.padEnd(12)} ${value}`);
  console.log(json ? JSON.stringify({ ...result, ...details }) : lines.join('\n'));
  if (!save) return;
  const capture = getCapture()!;
  await save(await writeCapture(capture));
  if (capture.cut) console.error(`starwake: ${describeCut(capture)}`);
}
