// The stage and the Lab, used again and again, after which the page must hold no more than it did.

import { join } from 'node:path';
import type { Page } from 'playwright';
import { type Endurance, readAcross } from './endurance.ts';
import { findLeaks, GAME_GAUGES, type Gauges, readGauges } from './gauges.ts';
import { press, type Venue } from './tab.ts';

const LIBRARY = join(import.meta.dirname, '../../dist/lib');

/** It is source text, so that no compiler adds to it. One stage lasts, and another comes and goes. */
const STAGE_ROUND = `(async () => {
  const { createStage, EFFECTS } = await import('/lib/stage.js');
  const options = { manual: true, tier: 'low', backend: 'webgl2' };
  const lasting = window.lastingStage ??= await createStage(document.querySelector('#lasting'), options);
  const passing = await createStage(document.querySelector('#passing'), options);
  for (const stage of [lasting, passing]) {
    for (const effect of Object.values(EFFECTS))
      stage.play(effect, 0, 0, { amount: 0.05, text: String(Math.random()) });
    for (let i = 0; i < 10; i++) await stage.step(0.1);
  }
  await passing.configure({ backend: 'webgpu' });
  await passing.step(0.1);
  passing.destroy();
  lasting.clear();
  await lasting.step(0.1);
})()`;

const twoFrames = (page: Page): Promise<void> =>
  page.evaluate('new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))');

/** Chromium holds some removed elements through a collection, until it has drawn again. A leak outlasts that. */
async function readAtRest(page: Page): Promise<Gauges> {
  for (let i = 0; i < 3; i++) {
    await readGauges(page, 'webgl2');
    await twoFrames(page);
  }
  return readGauges(page, 'webgl2');
}

async function endure(
  { browser }: Venue,
  rounds: number,
  open: (page: Page) => Promise<unknown>,
  playRound: (page: Page) => Promise<unknown>,
): Promise<Endurance> {
  // With reduced motion the Lab draws only when something has changed.
  const page = await browser.newPage({ reducedMotion: 'reduce', serviceWorkers: 'block' });
  page.setDefaultTimeout(120_000);
  const errors: string[] = [];
  page.on('pageerror', (error) => errors.push(error.message));
  page.on('console', (line) => line.type() === 'error' && errors.push(line.text()));
  await open(page);
  const play = (): Promise<unknown> => playRound(page);
  // Removed elements can linger for a whole round, so the reading with fewer listeners counts.
  async function read(): Promise<Gauges> {
    const first = await readAtRest(page);
    await play();
    const second = await readAtRest(page);
    return first.listeners < second.listeners ? first : second;
  }
  const { before, after } = await readAcross(rounds, play, read);
  await page.close();
  return { before, after, faults: [...errors, ...findLeaks(before, after, GAME_GAUGES)] };
}

/** Makes and destroys so many stages, beside one that lasts. */
export function churnStages(venue: Venue, rounds: number): Promise<Endurance> {
  const body = `<!doctype html><link rel="icon" href="data:,"><style>div { width: 160px; height: 90px }</style>
    <div id="lasting"></div><div id="passing"></div>`;
  async function open(page: Page): Promise<void> {
    await page.route('**/lib/*', (route) =>
      route.fulfill({ path: join(LIBRARY, route.request().url().split('/').at(-1)!) }),
    );
    await page.route('**/stages', (route) => route.fulfill({ body, contentType: 'text/html' }));
    await page.goto(`${venue.url}stages`);
  }
  return endure(venue, rounds, open, (page) => page.evaluate(STAGE_ROUND));
}

/** What is pressed in a draft. It ends with the emitters and props that it began with. */
const EDITS = [
  'Add a child emitter',
  'Undo',
  'Redo',
  'Remove the emitter and its children',
  'Add ball',
  'Remove ball 1',
  'Step one frame',
  'Export',
  'Close',
];

/** Waits for a picture, after which the Lab writes its list of passes afresh. */
async function stepPreview(page: Page): Promise<void> {
  const written = (await page.locator('.passes > *').elementHandles())[0];
  await press(page, 'Step one frame');
  await page.waitForFunction(
    (old) => document.querySelector('.passes > *') !== old,
    written ?? null,
  );
  await written?.dispose();
}

/** Goes through the Lab's gallery, and then edits and exports one draft, so many times. */
export function useLab(venue: Venue, rounds: number): Promise<Endurance> {
  async function open(page: Page): Promise<void> {
    await page.goto(`${venue.url}lab/`);
    // Thumbnails are drawn once, when they show, and would be most of the work.
    await page.addStyleTag({ content: '#ui .tile canvas { display: none }' });
    // A texture is made when a picture first needs it, so every effect must have been drawn before the first reading.
    await page.locator('.tile').first().waitFor();
    for (const tile of await page.locator('.tile').all()) {
      await tile.dispatchEvent('click');
      for (let i = 0; i < 3; i++) await stepPreview(page);
    }
    await press(page, 'New effect');
    await page.getByLabel('Effect name').fill('soaked');
  }
  return endure(venue, rounds, open, async (page) => {
    for (const tile of await page.locator('.tile').all()) await tile.dispatchEvent('click');
    for (const name of ['soaked', ...EDITS]) await press(page, name);
    await page.getByRole('dialog').waitFor({ state: 'detached' });
  });
}
