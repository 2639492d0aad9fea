// The sparks workload at 1280×720, on both back ends: `npm run build && npx tsx bench/sparks.ts`.

import { cpus } from 'node:os';
import type { Browser } from 'playwright';
import { PNG } from 'pngjs';
import { launchChromium } from '../scripts/chromium.ts';
import { crank, takeOverFrames } from '../scripts/hand-crank.ts';
import { serveSite } from '../scripts/site.ts';
import type { BackendName } from '../src/gpu/index.ts';

const COUNTS = [100_000, 1_000_000];
const WARM_UP_FRAMES = 30;
const FRAMES = 60;
const FPS = 60;

const mean = (values: number[]): number =>
  values.reduce((sum, value) => sum + value, 0) / values.length;
const median = (values: number[]): number =>
  values.toSorted((a, b) => a - b)[values.length >> 1] ?? NaN;

/** A shader that fails draws nothing very fast, so the picture's light is part of the result. */
function meanRgb(screenshot: Buffer): string {
  const { data, width, height } = PNG.sync.read(screenshot);
  const sums = [0, 0, 0, 0];
  data.forEach((byte, at) => (sums[at % 4]! += byte));
  return sums
    .slice(0, 3)
    .map((sum) => Math.round(sum / (width * height)))
    .join(', ');
}

async function measure(
  browser: Browser,
  url: string,
  backend: BackendName,
  count: number,
): Promise<object> {
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
  // Each frame waits for the last to finish, so none is skipped: a skipped one would lower the mean.
  await takeOverFrames(page);
  await page.goto(`${url}?renderer=${backend}&scene=sparks&count=${count}&quality=high`);
  await page.evaluate(() => window.starwake.ready);
  await crank(page, (WARM_UP_FRAMES + FRAMES) / FPS, FPS);

  const status = await page.evaluate(() => window.starwake.status());
  if (status.backend !== backend || status.errors > 0 || status.particles !== count)
    throw new Error(JSON.stringify(status));
  const { traceEvents } = await page.evaluate(() => window.starwake.engine.diagExportTrace());
  const framesMs = (side: string): number[] =>
    traceEvents
      .filter(({ name, cat }) => name === 'frame' && cat === side)
      .slice(-FRAMES)
      .map(({ dur }) => dur! / 1000);
  const light = meanRgb(await page.screenshot());
  await page.close();
  return {
    backend,
    sparks: count,
    'JS ms, mean': Number(mean(framesMs('cpu')).toFixed(2)),
    'JS ms, median': Number(median(framesMs('cpu')).toFixed(2)),
    'GPU ms, median': Number(median(framesMs('gpu')).toFixed(1)),
    'mean RGB': light,
  };
}

const site = await serveSite();
const rows: object[] = [];
try {
  for (const backend of ['webgpu', 'webgl2'] as const) {
    const browser = await launchChromium(backend);
    try {
      console.log(
        `${backend}: Chromium ${browser.version()}, SwiftShader on ${cpus().length} cores, ${FRAMES} frames a row`,
      );
      for (const count of COUNTS) rows.push(await measure(browser, site.url, backend, count));
    } finally {
      await browser.close();
    }
  }
} finally {
  site.close();
}
console.table(rows);
