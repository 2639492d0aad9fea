// The pictures that the README and the manual show. Unlike the other shots, they are committed.

import { writeFileSync } from 'node:fs';
import type { Page } from 'playwright';
import { launchChromium } from '../browser/chromium.ts';
import { crank, skip } from '../browser/hand-crank.ts';
import { Studio } from './studio.ts';

const COVER = {
  query: 'scene=loop&seed=s42&count=650',
  width: 1280,
  /** Seconds that are drawn before the loop closes, in which the eddies roll up, and after it. */
  before: 2,
  after: 0.25,
  /** The longest wait for a loop. */
  patience: 20,
  quality: 76,
};

/** The seconds that are skipped at a time. */
const STRIDE = 0.5;

const OVERLAY = { query: 'diag&renderer=webgl2&scene=horde&count=2000&quality=medium', frames: 40 };

/** Runs in the page. Spreads the mites and a few others round the ship, from `inner` units out, and sends the rest away. */
function spreadSwarm(inner: number): void {
  const { ship, world } = window.starwake.engine;
  world.enemies.forEach((enemy, index) => {
    const isShown = enemy.kind === 'mite' || index % 6 === 0;
    const distance = (isShown ? inner : 2000) + 0.9 * index;
    // Bent bearings gather it in streams.
    const bearing = 2.4 * index + 0.17 * Math.sin(5 * 2.4 * index + distance / 130);
    enemy.x = enemy.prevX = ship.x + 1.2 * distance * Math.cos(bearing);
    enemy.y = enemy.prevY = ship.y + 0.85 * distance * Math.sin(bearing);
    enemy.action = 'advance';
    enemy.actionTimer = 4;
  });
}

const hasLooped = (page: Page): Promise<boolean> =>
  page.evaluate(() => window.starwake.engine.game.loops > 0);

/** Skips up to `seconds` with the swarm held off, or until a loop closes. Returns the seconds skipped. */
async function flyAlone(page: Page, seconds: number): Promise<number> {
  let flown = 0;
  for (; flown < seconds && !(await hasLooped(page)); flown += STRIDE) {
    await page.evaluate(spreadSwarm, 1100);
    await skip(page, STRIDE);
  }
  return flown;
}

/** Writes a JPEG of a loop that burns outward through a swarm, on the high tier. */
export async function writeCover(path: string, url: string): Promise<void> {
  const browser = await launchChromium('webgpu');
  try {
    const studio = new Studio(browser, url, 'webgpu');
    const rehearsal = await studio.open(`quality=low&${COVER.query}`, COVER.width);
    const closesAt = await flyAlone(rehearsal, COVER.patience);
    await rehearsal.close();
    const page = await studio.open(`quality=high&${COVER.query}`, COVER.width);
    await flyAlone(page, closesAt - COVER.before);
    await page.evaluate(spreadSwarm, 480);
    for (let drawn = 0; !(await hasLooped(page)); drawn += 0.1) {
      if (drawn > 2 * COVER.before) throw new Error(`No loop closes in ?${COVER.query}.`);
      await crank(page, 0.1, 10);
    }
    await crank(page, COVER.after, 20);
    writeFileSync(
      path,
      await studio.take(page, path, '#ui', { type: 'jpeg', quality: COVER.quality }),
    );
  } finally {
    await browser.close();
  }
}

/** Writes a PNG of the expanded profiler. The game runs in real time, so that its figures are true. */
export async function writeOverlay(path: string, url: string): Promise<void> {
  const browser = await launchChromium('webgl2');
  try {
    const page = await browser.newPage({ viewport: { width: 1600, height: 900 } });
    page.setDefaultTimeout(120_000);
    await page.goto(`${url}?${OVERLAY.query}`);
    await page.evaluate(() => window.starwake.ready);
    await page.evaluate(() => window.starwake.engine.setDiagExpanded(true));
    await page.waitForFunction((frames) => window.starwake.status().frame > frames, OVERLAY.frames);
    const clip = await page.getByRole('complementary', { name: 'Diagnostics' }).boundingBox();
    await page.screenshot({ path, clip: clip!, style: '#ui { display: none }' });
  } finally {
    await browser.close();
  }
}
