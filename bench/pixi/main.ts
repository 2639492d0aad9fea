// Converted effects beside @pixi/particle-emitter itself: `npm run compare:pixi -- --help`.

import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Command } from 'commander';
import type { Page } from 'playwright';
import { wholeNumber } from '../../src/cli/whole-number.ts';
import { Pages } from '../lib/pages.ts';
import { paintArt } from './art.ts';
import { OWN_CASES } from './cases.ts';
import { readFolder, type Suite } from './folder.ts';
import { FIGURES, TOLERANCE } from './measure.ts';
import { randomCases } from './random.ts';
import type { Case } from './side.ts';

/** All that the converter may refuse. */
const IS_CODE = /movePath expression|custom behaviour/;

const command = new Command('compare:pixi')
  .argument('[folder]', 'configs, with their images and sheets; else our own, and random ones')
  .option('--random <count>', 'how many random configs', wholeNumber(0, 10_000), 30)
  .option('--seed <number>', 'which random configs', wholeNumber(0, 2 ** 31), 1)
  .option('--only <text...>', 'only the configs with one of these in their names')
  .option(
    '--shots <folder>',
    'keep each config, and a picture of Pixi, WebGPU and WebGL2 side by side',
  )
  .parse();
const { random, seed, only, shots } = command.opts<{
  random: number;
  seed: number;
  only?: string[];
  shots?: string;
}>();

function suiteOf(folder: string | undefined): Suite {
  if (!folder) return { cases: [...OWN_CASES, ...randomCases(random, seed)], files: {} };
  try {
    return readFolder(folder);
  } catch (error) {
    return command.error((error as Error).message);
  }
}

async function load(page: Page, files: Suite['files']): Promise<void> {
  const urls: Record<string, string> = {};
  for (const [name, body] of Object.entries(files)) {
    // Pixi goes by a URL's ending.
    const url = new URL(page.url());
    url.pathname = name.includes('.') ? name : `${name}.png`;
    await page.route(
      ({ href }) => href === url.href,
      (route) => route.fulfill({ body }),
    );
    urls[name] = url.href;
  }
  await page.evaluate((all) => window.judge.load(all), urls);
}

async function keep(page: Page, subject: Case, folder: string): Promise<void> {
  const url = await page.evaluate((each) => window.judge.shoot(each), subject);
  const path = join(folder, subject.name.replace(/\.json$/, '').replaceAll(/[^\w.]+/g, '-'));
  mkdirSync(folder, { recursive: true });
  writeFileSync(`${path}.png`, url.slice(url.indexOf(',') + 1), 'base64');
  writeFileSync(`${path}.json`, JSON.stringify(subject.config, undefined, 2));
}

const line = (name: string, cells: string[], verdict = ''): void =>
  console.log(`${name.padEnd(26)}${cells.map((cell) => cell.padStart(11)).join('')}  ${verdict}`);

/** Prints a config's line, and returns whether it holds. */
async function compare(page: Page, subject: Case): Promise<boolean> {
  const refusal = await page.evaluate((each) => window.judge.refusal(each), subject);
  if (refusal) {
    line(subject.name, [], refusal);
    return IS_CODE.test(refusal);
  }
  const { plays, particles, gaps } = await page.evaluate(
    (each) => window.judge.compare(each),
    subject,
  );
  const both = FIGURES.map((figure) => Object.values(gaps).map((each) => each[figure]));
  const cells = both.map((pair) => pair.map((gap) => (100 * gap).toFixed(1)).join(' '));
  const holds = both.flat().every((gap) => gap <= TOLERANCE);
  line(subject.name, [String(plays), particles.toFixed(0), ...cells], holds ? '' : 'MISSED');
  if (shots) await keep(page, subject, shots);
  return holds;
}

const { cases, files } = suiteOf(command.args[0]);
const chosen = cases.filter(({ name }) => only?.some((text) => name.includes(text)) ?? true);
const pages = new Pages();
const missed: string[] = [];
try {
  const page = await pages.run('webgpu', 'bench/peers/pixi-comparison.ts');
  await load(page, { ...paintArt(), ...files });
  console.log(
    'The widest gap from the library at three moments, in percent: WebGPU, then WebGL2.\n',
  );
  line('', ['plays', 'particles', ...FIGURES]);
  for (const subject of chosen) {
    const holds = await compare(page, subject).catch((error: Error) => {
      line(subject.name, [], `VOID: ${error.message.split('\n')[0]}`);
    });
    if (!holds) missed.push(subject.name);
  }
  for (const error of new Set(pages.errors)) console.log(`VOID: ${error}`);
  console.log(`\n${chosen.length} configs took ${Math.round(process.uptime())} s.`);
  if (missed.length > 0) console.log(`Missed: ${missed.join(', ')}`);
  process.exitCode = Number(missed.length + pages.errors.length > 0 || chosen.length === 0);
} finally {
  await pages.closeBrowser();
  await pages.closeServer();
}
