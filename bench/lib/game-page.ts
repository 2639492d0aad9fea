// The built game in a page, drawn frame by frame, with what each frame costs in JavaScript.

import type { Page } from 'playwright';
import { crank, takeOverFrames } from '../../scripts/browser/hand-crank.ts';
import type { BackendName } from '../../src/gpu/index.ts';
import { ISOLATED, type Pages } from './pages.ts';

declare global {
  interface Window {
    /** The ms of JavaScript in the animation callbacks of each frame, by its timestamp. */
    frameCosts: Map<number, number>;
  }
}

/** It is source text, so that no compiler adds to it. The proxy keeps `gameFrame` from being inlined. */
const TIME_FRAMES = `{
  const request = requestAnimationFrame;
  const run = new Proxy(function gameFrame(callback, now) { callback(now); }, {});
  window.frameCosts = new Map();
  window.requestAnimationFrame = (callback) =>
    request((now) => {
      const start = performance.now();
      run(callback, now);
      frameCosts.set(now, performance.now() - start + (frameCosts.get(now) ?? 0));
    });
}`;

/** Opens the game with a query, to be drawn by `crank`. */
export async function openGame(
  pages: Pages,
  backend: BackendName,
  query: string,
  viewport?: { width: number; height: number },
): Promise<Page> {
  const page = await pages.open(backend, viewport);
  const url = `${await pages.url()}?renderer=${backend}&seed=bench&${query}`;
  await takeOverFrames(page);
  await page.addInitScript(TIME_FRAMES);
  await page.route(
    ({ href }) => href === url,
    async (route) => {
      const response = await route.fetch();
      await route.fulfill({ response, headers: { ...response.headers(), ...ISOLATED } });
    },
  );
  await page.goto(url);
  await page.evaluate(() => window.starwake.ready);
  return page;
}

/** Draws some frames, none of them skipped, and returns the ms of JavaScript in each. */
export async function timeFrames(page: Page, frames: number, fps: number): Promise<number[]> {
  await page.evaluate(() => window.frameCosts.clear());
  await crank(page, frames / fps, fps);
  return page.evaluate(() => [...window.frameCosts.values()]);
}

/** Presses the first of the profiler's switches with a label, and leaves its overlay shut. */
export function pressSwitch(page: Page, label: string): Promise<void> {
  return page
    .locator('.diag-switches')
    .getByText(label, { exact: true })
    .first()
    .dispatchEvent('click');
}

/** Throws unless the game has no errors, and its status has these values. */
export async function requireStatus(
  page: Page,
  wanted: Partial<ReturnType<Window['starwake']['status']>>,
): Promise<void> {
  const status = await page.evaluate(() => window.starwake.status());
  for (const [field, value] of Object.entries({ ...wanted, errors: 0 })) {
    if (status[field as keyof typeof status] !== value)
      throw new Error(
        `Expected ${field} to be ${JSON.stringify(value)} in ${JSON.stringify(status)}`,
      );
  }
}

/** The bytes that a page allocates during `work`. With `isCranked`, the crank's own are left out. */
export async function allocatedBytes(
  page: Page,
  work: () => Promise<unknown>,
  isCranked = false,
): Promise<{ total: number; byFunction: Map<string, number> }> {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('HeapProfiler.startSampling', {
    samplingInterval: 1024,
    includeObjectsCollectedByMinorGC: true,
    includeObjectsCollectedByMajorGC: true,
  });
  await work();
  const { head } = (await devtools.send('HeapProfiler.stopSampling')).profile;

  let total = 0;
  const byFunction = new Map<string, number>();
  function visit({ callFrame, selfSize, children }: typeof head, isCrank: boolean): void {
    const { functionName, url, scriptId, lineNumber, columnNumber } = callFrame;
    const isInjected = isCranked && scriptId !== '0' && !url.startsWith('http');
    if (isInjected) isCrank = functionName !== 'gameFrame';
    if (!isCrank) {
      const place = `${functionName} ${url.split('/').at(-1)}:${lineNumber + 1}:${columnNumber + 1}`;
      byFunction.set(place, selfSize + (byFunction.get(place) ?? 0));
      total += selfSize;
    }
    for (const child of children) visit(child, isCrank);
  }
  visit(head, false);
  return { total, byFunction };
}
