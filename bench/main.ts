// Starwake beside its peers and against its targets: `npm run bench -- --help`.

import { cpus } from 'node:os';
import { Argument, Command } from 'commander';
import { wholeNumber } from '../src/cli/whole-number.ts';
import { Pages } from './lib/pages.ts';
import { Report, type Run } from './lib/row.ts';
import { BLASTS } from './rows/blasts.ts';
import { BYTES } from './rows/bytes.ts';
import { CALLS } from './rows/calls.ts';
import { DOWNLOAD } from './rows/download.ts';
import { GROWTH, SPARKS_100K, SPARKS_1M, SPRITES, TEXTURED } from './rows/drawing.ts';
import { EMITTER_FEATURES, EMITTERS } from './rows/emitters.ts';
import { FIRST_VISIT } from './rows/first-visit.ts';
import { GARBAGE, HEAP, NO_GPU, SCRIPT, SLOW_PHONE } from './rows/game.ts';
import { LIVING } from './rows/living.ts';
import { PROFILER } from './rows/profiler.ts';
import { SAVE } from './rows/save.ts';
import { STEP } from './rows/step.ts';
import { STRONG_GPU, WEAK_GPU } from './rows/tuning.ts';

const ROWS = {
  'sparks-1m': SPARKS_1M,
  'sparks-100k': SPARKS_100K,
  script: SCRIPT,
  growth: GROWTH,
  bytes: BYTES,
  sprites: SPRITES,
  emitters: EMITTERS,
  features: EMITTER_FEATURES,
  textured: TEXTURED,
  living: LIVING,
  step: STEP,
  blasts: BLASTS,
  save: SAVE,
  calls: CALLS,
  garbage: GARBAGE,
  heap: HEAP,
  'no-gpu': NO_GPU,
  phone: SLOW_PHONE,
  'weak-gpu': WEAK_GPU,
  'strong-gpu': STRONG_GPU,
  'first-visit': FIRST_VISIT,
  download: DOWNLOAD,
  profiler: PROFILER,
};
const NAMES = Object.keys(ROWS) as (keyof typeof ROWS)[];
/** A smoke run divides its counts and its lengths by this. */
const SMOKE_DIVISOR = 20;

const command = new Command('bench')
  .addArgument(new Argument('[rows...]', 'the rows to run; all, unless given').choices(NAMES))
  .option('--rounds <count>', 'interleaved rounds to take a median of', wholeNumber(1, 999), 7)
  .option('--smoke', 'small counts and one round: shows that the rows work, and measures nothing')
  .option('--shots <folder>', 'keep the pictures that are checked')
  .addHelpText(
    'after',
    `\n${NAMES.map((name) => `  ${name.padEnd(12)} ${ROWS[name].about}`).join('\n')}`,
  )
  .parse();
const { rounds, smoke, shots } = command.opts<{ rounds: number; smoke?: true; shots?: string }>();
const cut = (amount: number): number => (smoke ? Math.ceil(amount / SMOKE_DIVISOR) : amount);
const pages = new Pages();
const report = new Report();
const run: Run = { pages, report, rounds: smoke ? 1 : rounds, things: cut, span: cut, shots };

const processor = `${cpus().length} × ${cpus()[0]?.model} (${process.arch})`;
console.log(`${processor}, Node ${process.version}, Chromium on SwiftShader, ${run.rounds} rounds`);
const broken: string[] = [];
for (const name of command.args.length > 0 ? (command.args as typeof NAMES) : NAMES) {
  console.log(`\n${name}: ${ROWS[name].about}`);
  await ROWS[name].run(run).catch((error: unknown) => pages.errors.push(String(error)));
  if (pages.errors.length > 0) broken.push(name);
  for (const error of new Set(pages.errors)) console.log(`  VOID: ${error}`);
  await pages.closeBrowser();
}
await pages.closeServer();

const missed = smoke ? [] : report.missed;
console.log(`\nTook ${Math.round(process.uptime())} s.`);
if (smoke) console.log('A smoke run: its figures mean nothing.');
if (missed.length > 0) console.log(`Missed:\n  ${missed.join('\n  ')}`);
if (broken.length > 0) console.log(`Void: ${broken.join(', ')}`);
process.exitCode = Number(missed.length + broken.length > 0);
