// Plays many runs by the autopilot, on every core, and writes a report with charts.

import { mkdirSync, writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { dirname } from 'node:path';
import { Presets, SingleBar } from 'cli-progress';
import { InvalidArgumentError, program } from 'commander';
import { Tinypool } from 'tinypool';
import { FUSIONS } from '../../src/game/content/fusions.ts';
import { HULLS } from '../../src/game/content/hulls.ts';
import { WEAPONS } from '../../src/game/content/weapons.ts';
import type { RunResult, TrialResult } from './play.ts';
import { median, renderReport } from './report.ts';

function positive(text: string): number {
  if (!/^[1-9]\d{0,3}$/.test(text)) throw new InvalidArgumentError('Expected 1 to 9999.');
  return Number(text);
}

const { seeds, minutes, out } = program
  .name('npm run balance --')
  .option('--seeds <number>', 'runs to play, shared among the hulls', positive, 24)
  .option('--minutes <number>', 'game minutes after which a run is stopped', positive, 20)
  .option('--out <file>', 'where to write the report', 'reports/balance.html')
  .parse()
  .opts<{ seeds: number; minutes: number; out: string }>();

const hulls = Object.keys(HULLS);
const runJobs = Array.from({ length: seeds }, (_, i) => ({
  seed: `balance-${i}`,
  hull: hulls[i % hulls.length],
  minutes,
}));
const trialJobs = [
  ...Object.keys(WEAPONS).flatMap((id) => [1, 3, 5].map((level) => ({ id, level }))),
  ...Object.keys(FUSIONS).map((id) => ({ id, level: 1 })),
];

const pool = new Tinypool({
  filename: new URL('play.ts', import.meta.url).href,
  runtime: 'child_process',
  execArgv: ['--import', 'tsx'],
  maxThreads: availableParallelism(),
});

async function doAll<Result>(
  label: string,
  name: string,
  jobs: readonly object[],
): Promise<Result[]> {
  const format = `${label} {bar} {value}/{total}, {duration_formatted}`;
  const bar = new SingleBar(
    { format, noTTYOutput: true, notTTYSchedule: 30_000 },
    Presets.shades_classic,
  );
  bar.start(jobs.length, 0);
  const results = jobs.map((job) =>
    (pool.run(job, { name }) as Promise<Result>).finally(() => bar.increment()),
  );
  return Promise.all(results).finally(() => bar.stop());
}

try {
  const trials = await doAll<TrialResult>('Weapons', 'tryWeapon', trialJobs);
  const runs = await doAll<RunResult>('Runs   ', 'playRun', runJobs);
  const middle = (read: (run: RunResult) => number): number => median(runs.map(read));
  const summary =
    `${runs.length} runs by the autopilot, of which ${runs.filter((run) => !run.killer).length} outlived the limit of ${minutes} min. ` +
    `Medians: ${middle((run) => run.survived).toFixed(1)} min, level ${middle((run) => run.samples.at(-1)!.level)}, ` +
    `${Math.round(middle((run) => run.kills))} kills, ${middle((run) => run.bossKills)} bosses.`;
  mkdirSync(dirname(out), { recursive: true });
  writeFileSync(out, renderReport(summary, runs, trials));
  console.log(`${summary}\nThe report is in ${out}`);
} finally {
  await pool.destroy();
}
