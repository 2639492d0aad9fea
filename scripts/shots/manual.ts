// The pictures that the README and the manual show. Unlike the other shots, they are committed.

import { writeFileSync } from 'node:fs';
import { launchChromium } from '../browser/chromium.ts';
import { crank, skip } from '../browser/hand-crank.ts';
import { skipUntil, Studio } from './studio.ts';

const COVER = {
  query: 'scene=loop&seed=s27&count=600',
  width: 1280,
  /** Seconds that are drawn before the loop closes, in which the eddies roll up, and after it. */
  before: 2.4,
  after: 0.35,
  quality: 76,
};

const OVERLAY = { query: 'diag&renderer=webgl2&scene=horde&count=2000&quality=medium', frames: 40 };

/** The game seconds after which the cover's first loop closes. */
async function timeFirstLoop(studio: Studio): Promise<number> {
  const page = await studio.open(`quality=low&${COVER.query}`, COVER.width);
  await skipUntil(page, 'game.loops > 0', 30);
  const { loops, time } = await page.evaluate(() => {
    const { loops, time } = window.starwake.engine.game;
    return { loops, time };
  });
  await page.close();
  if (loops === 0) throw new Error(`No loop closes in ?${COVER.query}. Try another seed.`);
  return time;
}

/** Writes a JPEG of a loop that burns outward through a swarm, on the high tier. */
export async function writeCover(path: string, url: string): Promise<void> {
  const browser = await launchChromium('webgpu');
  try {
    const studio = new Studio(browser, url, 'webgpu');
    const closesAt = await timeFirstLoop(studio);
    const page = await studio.open(`quality=high&${COVER.query}`, COVER.width);
    await skip(page, closesAt - COVER.before);
    await crank(page, COVER.before, 10);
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
