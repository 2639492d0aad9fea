// Uses the game for far longer than a test can, and exits with 1 if anything breaks or leaks.

import { Argument, program } from 'commander';
import { wholeNumber } from '../../src/cli/whole-number.ts';
import { launchChromium } from '../browser/chromium.ts';
import { serveSite } from '../browser/site.ts';
import { type Endurance, flyFor, restart, resume } from './endurance.ts';
import { churnStages, useLab } from './library.ts';
import { runMonkey } from './monkey.ts';
import { planRun, playChecked } from './runs.ts';
import type { Venue } from './tab.ts';

interface Sizes {
  runs: number;
  first: number;
  minutes: number;
  restarts: number;
  rounds: number;
  acts: number;
  seed: string;
}

const whole = wholeNumber(0, 999_999);

async function playRuns({ runs, first, seed }: Sizes): Promise<string[]> {
  const faults: string[] = [];
  for (let index = first; index < first + runs; index++) {
    const plan = planRun(index, seed);
    const { steps, ending, breach } = await playChecked(plan);
    const name = `Run ${index} (${plan.hull}, ${plan.mode}, ${plan.pilot}, from sector ${plan.sector})`;
    console.log(`${name}: ${breach ? 'BROKEN' : ending} at step ${steps}`);
    if (breach) faults.push(`${name}, step ${steps}: ${breach}`);
  }
  return faults;
}

async function inBrowser(work: (venue: Venue) => Promise<string[]>): Promise<string[]> {
  const browser = await launchChromium('webgpu');
  const site = await serveSite();
  try {
    return await work({ browser, url: site.url });
  } finally {
    site.close();
    await browser.close();
  }
}

function tabulate({ before, after, faults }: Endurance): string[] {
  console.table({ 'after the warm-up': before, 'at the end': after });
  return faults;
}

const PARTS: Record<string, (sizes: Sizes) => Promise<string[]>> = {
  runs: playRuns,
  hour: ({ minutes, seed }) =>
    inBrowser((venue) => flyFor(venue, 'webgpu', minutes, seed).then(tabulate)),
  restarts: ({ restarts }) =>
    inBrowser(async (venue) => [
      ...tabulate(await restart(venue, 'webgpu', restarts)),
      ...tabulate(await restart(venue, 'webgl2', restarts)),
    ]),
  resumes: ({ restarts }) => inBrowser((venue) => resume(venue, restarts).then(tabulate)),
  stage: ({ rounds }) => inBrowser((venue) => churnStages(venue, rounds).then(tabulate)),
  lab: ({ rounds }) => inBrowser((venue) => useLab(venue, rounds).then(tabulate)),
  monkey: ({ acts, seed }) => inBrowser((venue) => runMonkey(venue, acts, seed)),
};

program
  .name('npm run soak --')
  .addArgument(new Argument('[parts...]', 'by default, all').choices(Object.keys(PARTS)))
  .option('--runs <number>', 'headless runs', whole, 200)
  .option('--first <number>', 'the number of the first headless run', whole, 0)
  .option('--minutes <number>', 'game time of the hour', whole, 60)
  .option('--restarts <number>', 'restarts on each back end, and resumes', whole, 100)
  .option('--rounds <number>', 'stages made, and rounds in the Lab', whole, 12)
  .option('--acts <number>', 'acts of the monkey', whole, 2000)
  .option('--seed <text>', 'the seed of the runs and of the monkey', 'soak')
  .parse();

for (const name of program.args.length > 0 ? program.args : Object.keys(PARTS)) {
  console.log(`Soaking: ${name}`);
  const faults = await PARTS[name]!(program.opts<Sizes>());
  console.log(faults.length === 0 ? `${name}: nothing found` : faults.join('\n'));
  if (faults.length > 0) process.exitCode = 1;
}
