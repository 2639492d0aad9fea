import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Browser } from 'playwright';
import { createServer, type ViteDevServer } from 'vite';
import { afterAll, beforeAll, expect, it, onTestFinished } from 'vitest';
import type { fight } from '../../examples/twin-stick/rules.ts';
import { launchChromium } from '../../scripts/browser/chromium.ts';
import { Game } from '../support/game.ts';
import { countLit } from '../support/pixels.ts';

const cacheDir = mkdtempSync(join(tmpdir(), 'starwake-'));
let server: ViteDevServer;
let browser: Browser;

beforeAll(async () => {
  server = await createServer({ root: 'examples', cacheDir, server: { port: 0, watch: null } });
  [browser] = await Promise.all([launchChromium('webgpu'), server.listen()]);
});
afterAll(async () => {
  await Promise.all([browser.close(), server.close()]);
  rmSync(cacheDir, { recursive: true });
});

/** Runs in the page. However slow the GPU is, each frame is a fifteenth of a second. */
function steadyClock(): void {
  const request = requestAnimationFrame.bind(window);
  let frames = 0;
  window.requestAnimationFrame = (draw) => request(() => draw((frames++ * 1000) / 15));
}

async function open(path: string, script = ''): Promise<Game> {
  const game = new Game(await browser.newPage({ viewport: { width: 240, height: 160 } }));
  onTestFinished(() => game.close());
  await game.page.addInitScript(steadyClock);
  await game.page.addInitScript(script);
  await game.page.goto(server.resolvedUrls!.local[0] + path);
  await game.page.locator('canvas[style]').waitFor({ timeout: 60_000 });
  return game;
}

const hasContext = ({ page }: Game, type: string) =>
  page
    .locator('canvas[style]')
    .evaluate((canvas: HTMLCanvasElement, type) => canvas.getContext(type) !== null, type);

/** The pixels that are far brighter than any night sky. */
const countSparks = async (game: Game) => countLit(await game.picture(), 131);

it.each([
  ['webgpu', ''],
  ['webgl2', 'navigator.gpu.requestAdapter = async () => null'],
])('the fireworks light the sky on %s', async (backend, fault) => {
  const game = await open('fireworks/', fault);
  expect(await hasContext(game, backend)).toBe(true);
  await expect.poll(() => countSparks(game)).toBeGreaterThan(400);
  expect(game.complaints).toEqual([]);
});

it(
  'the shepherd drives some of the flock home, and F3 shows the overlay',
  { tags: 'long' },
  async () => {
    const game = await open('shepherd/');
    const { page } = game;
    const overlayBytes = () =>
      page.locator('#overlay').evaluate((canvas: HTMLCanvasElement) => canvas.toDataURL().length);
    const blank = await overlayBytes();
    await page.keyboard.down('KeyD');
    await page.keyboard.press('F3');
    await expect.poll(() => page.getByRole('status').textContent()).toMatch(/^[1-9]\d+ of 300/);
    expect(await overlayBytes()).toBeGreaterThan(2 * blank);
    expect(game.complaints).toEqual([]);
  },
);

it('the twin-stick hero moves by the keys, and shoots where the mouse points', async () => {
  const game = await open('twin-stick/');
  const { page } = game;
  const read = (): Promise<ReturnType<typeof fight>> =>
    page.evaluate(`import('/twin-stick/rules.ts').then(({ fight }) => fight())`);
  await expect.poll(async () => (await read()).tally.wave).toBe(1);
  await page.keyboard.down('KeyD');
  await expect.poll(async () => (await read()).hero.x).toBeGreaterThan(20);
  await page.keyboard.up('KeyD');
  await page.mouse.move(0, 80);
  await page.mouse.down();
  await expect.poll(async () => Math.cos((await read()).shots[0]?.heading)).toBeLessThan(-0.9);
  expect(await countSparks(game)).toBeGreaterThan(100);
  expect(game.complaints).toEqual([]);
});
