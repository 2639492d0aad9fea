// Has the pilots play many runs, holds the results against the game's targets, and writes a report.

import { mkdirSync, writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { dirname } from 'node:path';
import { Option, program } from 'commander';
import { wholeNumber } from '../../src/cli/whole-number.ts';
import { FIRST_MODE, HULLS, MODES } from '../../src/content/index.ts';
import { ended, type Row } from './figures.ts';
import type { PlayedRun, RunJob } from './play.ts';
import { renderReport } from './report.ts';
import { type Play, SECTIONS } from './sections.ts';
import { TRIAL_JOBS, weaponRows } from './weapons.ts';
import { startWorkers } from './workers.ts';

const NAMES = [...Object.keys(SECTIONS), 'weapons'];

const options = program
  .name('npm run balance --')
  .option('--seeds <number>', 'the runs behind each figure', wholeNumber(1, 9999), 30)
  .option('--series <text>', 'what each seed starts with', 'balance')
  .addOption(new Option('--only <sections...>', 'the sections').choices(NAMES).default(NAMES))
  .addOption(
    new Option('--mode <mode>', 'the mode').choices(Object.keys(MODES)).default(FIRST_MODE),
  )
  .option('--workers <number>', 'processes', wholeNumber(1, 256), availableParallelism())
  .option('--out <file>', 'where to write the report', 'reports/balance.html')
  .parse()
  .opts<
    Record<'series' | 'mode' | 'out', string> & { seeds: number; workers: number; only: string[] }
  >();
const { seeds, series, only, mode, out } = options;

const hulls = Object.keys(HULLS);
const workers = await startWorkers(options.workers);
const played = new Map<string, PlayedRun[]>();

const play: Play = async (label, changes = {}, share = 1) => {
  const jobs = Array.from({ length: Math.ceil(seeds * share) }, (_, i): RunJob => {
    return { seed: `${series}-${i}`, hull: hulls[i % hulls.length]!, mode, rung: 1, ...changes };
  });
  if (!played.has(label)) played.set(label, await workers.doAll(label, 'playRun', jobs));
  return played.get(label)!;
};

function stuckRow(): Row {
  const runs = [...played.values()].flat();
  const { length } = ended(runs, 'stuck');
  const result = `${length} of ${runs.length}`;
  return { name: 'Stuck runs', target: 'none', result, isMet: length === 0 };
}

function lineOf({ name, result, target, isMet }: Row): string {
  const verdict = target ? (isMet ? 'met' : 'MISSED') : '';
  return `${verdict.padEnd(7)}${name}${target ? ` (${target})` : ''}: ${result}`;
}

try {
  const rows: Row[] = [];
  for (const [name, section] of Object.entries(SECTIONS))
    if (only.includes(name)) rows.push(...(await section(play)));
  const trials = only.includes('weapons')
    ? await workers.doAll('Weapons', 'tryWeapon', TRIAL_JOBS)
    : [];
  if (trials.length > 0) rows.push(...weaponRows(trials));
  const lines = [...rows, stuckRow()].map(lineOf);
  mkdirSync(dirname(out), { recursive: true });
  writeFileSync(out, renderReport(lines, played.get('Ace') ?? [], trials));
  console.log([...lines, `The report is in ${out}`].join('\n'));
} finally {
  await workers.stop();
}
