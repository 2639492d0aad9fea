// Long play and many restarts, after which the page must hold no more than it did.

import { isOver } from '../../src/engine/core/state/index.ts';
import type { BackendName } from '../../src/gpu/index.ts';
import { draw, skip } from '../browser/hand-crank.ts';
import { findLeaks, type Gauges, readGauges } from './gauges.ts';
import { silence } from './silence.ts';
import { openTab, press, type Tab, type Venue } from './tab.ts';

/** The gauges after the warm-up and at the end, and what went wrong. */
export interface Endurance {
  before: Gauges;
  after: Gauges;
  faults: string[];
}

/** The share of the rounds in which pools may still fill. Of an hour, it is more than a whole run. */
const WARM_UP = 1 / 3;
/** Game seconds from one picture to the next. */
const UNSEEN_SECONDS = 5;

/** Plays so many rounds, and reads the gauges after the warm-up and at the end. */
export async function readAcross(
  rounds: number,
  playRound: () => Promise<unknown>,
  read: () => Promise<Gauges>,
): Promise<Pick<Endurance, 'before' | 'after'>> {
  async function readAfter(count: number): Promise<Gauges> {
    for (let round = 0; round < count; round++) await playRound();
    return read();
  }
  const warmUp = Math.ceil(rounds * WARM_UP);
  return { before: await readAfter(warmUp), after: await readAfter(rounds - warmUp) };
}

async function endure(
  { page, errors }: Tab,
  backend: BackendName,
  rounds: number,
  playRound: () => Promise<void>,
): Promise<Endurance> {
  async function read(): Promise<Gauges> {
    await draw(page);
    // A note that still sounds holds nodes and listeners, and how many do is down to timing.
    await silence(page);
    return readGauges(page, backend);
  }

  // The key that launches a run is also the gesture that starts the sound.
  await page.keyboard.press('Enter');
  const { before, after } = await readAcross(rounds, playRound, read);
  const status = await page.evaluate(() => window.starwake.status());
  if (status.backend !== backend) errors.push(`${backend} did not draw: ${status.reason}`);
  await page.close();
  return { before, after, faults: [...errors, ...findLeaks(before, after)] };
}

/** Has the autopilot fly one run after another. Each reading is taken at the start of a new one. */
export async function flyFor(
  venue: Venue,
  backend: BackendName,
  minutes: number,
  seed: string,
): Promise<Endurance> {
  const tab = await openTab(venue, `renderer=${backend}&autoplay`, true);
  const { page } = tab;
  let runs = 0;
  const begin = (): Promise<void> =>
    page.evaluate(
      (text) => window.starwake.engine.startNewGame({ seed: text }),
      `${seed}-${runs++}`,
    );
  await begin();
  return endure(tab, backend, 1 / WARM_UP, async () => {
    for (let seconds = 0; seconds < minutes * 60 * WARM_UP; seconds += UNSEEN_SECONDS) {
      await skip(page, UNSEEN_SECONDS);
      await draw(page);
      if (isOver(await page.evaluate(() => window.starwake.status().phase))) await begin();
    }
    await begin();
  });
}

/** Flies for a moment and restarts from the pause menu, so many times. */
export async function restart(
  venue: Venue,
  backend: BackendName,
  times: number,
): Promise<Endurance> {
  const tab = await openTab(venue, `renderer=${backend}`, true);
  const { page } = tab;
  return endure(tab, backend, times, async () => {
    await skip(page, 2);
    await draw(page);
    await page.keyboard.press('Escape');
    await press(page, 'Restart');
    await press(page, 'Start over');
  });
}

/** Flies on for a moment, quits to the title and continues, so many times. Each time it must be the same run. */
export async function resume(venue: Venue, times: number): Promise<Endurance> {
  const tab = await openTab(venue, 'renderer=webgl2&mode=horde', true);
  const { page, errors } = tab;
  const hash = (): Promise<string> => page.evaluate(() => window.starwake.engine.hashState());
  return endure(tab, 'webgl2', times, async () => {
    await page.evaluate(() => {
      // The ship must neither die nor be stopped for cards.
      const { game, ship } = window.starwake.engine;
      game.level = 300;
      ship.hp = ship.hpMax = ship._base.hpMax = 1e6;
    });
    await skip(page, 0.5);
    await page.keyboard.press('Escape');
    const left = await hash();
    await press(page, 'Quit to title');
    await draw(page);
    await page.getByRole('button', { name: /^Continue/ }).dispatchEvent('click');
    await page.waitForFunction(() => window.starwake.status().phase === 'paused', null, {
      polling: 50,
    });
    if ((await hash()) !== left)
      errors.push('A run went on from another state than it was left in');
    await draw(page);
    await press(page, 'Resume');
  });
}
