// Plays many runs by the autopilot, on every core, and writes a report with charts.

import { mkdirSync, writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { dirname } from 'node:path';
import { Presets, SingleBar } from 'cli-progress';
import { Option, program } from 'commander';
import { Tinypool } from 'tinypool';
import { wholeNumber } from '../../src/cli/whole-number.ts';
import { FIRST_MODE, FUSIONS, HULLS, MODES, WEAPONS } from '../../src/content/index.ts';
import type { RunJob, RunResult, TrialResult } from './play.ts';
import { renderReport } from './report.ts';
import { summarise } from './summary.ts';

const { seeds, mode, out } = program
  .name('npm run balance --')
  .option('--seeds <number>', 'runs to play, shared among the hulls', wholeNumber(1, 9999), 36)
  .addOption(
    new Option('--mode <mode>', 'the mode').choices(Object.keys(MODES)).default(FIRST_MODE),
  )
  .option('--out <file>', 'where to write the report', 'reports/balance.html')
  .parse()
  .opts<{ seeds: number; mode: string; out: string }>();

const hulls = Object.keys(HULLS);
const jobsFor = (pilot: RunJob['pilot'], count: number, hull?: string): RunJob[] =>
  Array.from({ length: count }, (_, i) => ({
    seed: `balance-${i}`,
    hull: hull ?? hulls[i % hulls.length]!,
    mode,
    pilot,
  }));
const runJobs = [
  ...jobsFor('autopilot', seeds),
  ...jobsFor('rammer', Math.ceil(seeds / hulls.length), 'anvil'),
  ...jobsFor('idle', Math.ceil(seeds / 2)),
];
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
  const summary = summarise(runs);
  mkdirSync(dirname(out), { recursive: true });
  const flown = runs.filter(({ pilot }) => pilot === 'autopilot');
  writeFileSync(out, renderReport(summary, flown, trials));
  console.log([...summary, `The report is in ${out}`].join('\n'));
} finally {
  await pool.destroy();
}
