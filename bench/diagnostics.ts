// What the profiler costs a frame in Chromium, shut and open: `npx tsx bench/diagnostics.ts`.

import { cpus } from 'node:os';
import { fileURLToPath } from 'node:url';
import type { Page } from 'playwright';
import { build } from 'vite';
import { launchChromium } from '../scripts/chromium.ts';
import type * as Bench from './diagnostics-page.ts';

declare const bench: typeof Bench;

const BUDGET_MS: Record<Bench.View, number> = { shut: 0.05, compact: 0.5, expanded: 0.5 };
const FRAMES = 900;
const SPUN_FRAMES = 20_000;

/** The page's script and styles, bundled as for production. */
async function bundle(): Promise<{ script: string; styles: string }> {
  const entry = fileURLToPath(new URL('diagnostics-page.ts', import.meta.url));
  const built = await build({
    configFile: false,
    logLevel: 'warn',
    build: { write: false, lib: { entry, name: 'bench', formats: ['iife'], cssFileName: 'page' } },
  });
  const files = [built].flat().flatMap((result) => ('output' in result ? result.output : []));
  return {
    script: files.map((file) => (file.type === 'chunk' ? file.code : '')).join(''),
    styles: files.map((file) => (file.type === 'asset' ? String(file.source) : '')).join(''),
  };
}

function measure(page: Page, view: Bench.View, frames: number): Promise<number[]> {
  return page.evaluate(([v, n]) => bench.measure(v, n), [view, frames] as const);
}

async function bytesPerFrame(page: Page): Promise<number> {
  const spin = (): Promise<void> => page.evaluate((frames) => bench.spin(frames), SPUN_FRAMES);
  const devtools = await page.context().newCDPSession(page);
  await spin();
  await devtools.send('HeapProfiler.startSampling', {
    samplingInterval: 1024,
    includeObjectsCollectedByMinorGC: true,
    includeObjectsCollectedByMajorGC: true,
  });
  await spin();
  const { profile } = await devtools.send('HeapProfiler.stopSampling');
  const total = (node: typeof profile.head): number =>
    node.children.reduce((sum, child) => sum + total(child), node.selfSize);
  return total(profile.head) / SPUN_FRAMES;
}

const { script, styles } = await bundle();
const browser = await launchChromium('webgl2');
try {
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
  await page.addStyleTag({ content: styles });
  await page.addScriptTag({ content: script });
  console.log(`Chromium ${browser.version()}, ${cpus().length} cores, ${FRAMES} frames a row`);

  for (const view of ['shut', 'compact', 'expanded'] as const) {
    await measure(page, view, FRAMES);
    // The clock is coarse but its steps fall at random, so the mean is sound where one frame is not.
    const costs = await measure(page, view, FRAMES);
    const mean = costs.reduce((sum, ms) => sum + ms) / FRAMES;
    const p99 = costs.toSorted((a, b) => a - b)[Math.floor(FRAMES * 0.99)]!;
    const outcome = mean < BUDGET_MS[view] ? 'within' : 'OVER';
    if (outcome === 'OVER') process.exitCode = 1;
    console.log(
      `${view.padEnd(9)} mean ${mean.toFixed(3)} ms, ${outcome} ${BUDGET_MS[view]} ms; ` +
        `99th percentile ${p99.toFixed(1)} ms`,
    );
  }
  console.log(`recording allocates ${(await bytesPerFrame(page)).toFixed(0)} bytes a frame`);
} finally {
  await browser.close();
}
