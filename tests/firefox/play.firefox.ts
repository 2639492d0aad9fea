import { mkdirSync, writeFileSync } from 'node:fs';
import { PNG } from 'pngjs';
import type { Browser } from 'puppeteer-core';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { launchFirefox } from '../../scripts/browser/firefox.ts';
import { serveSite, type Site } from '../../scripts/browser/site.ts';
import { countLit } from '../support/pixels.ts';

const SHOTS = 'reports/firefox';

let site: Site;
let firefox: Browser;

beforeAll(async () => {
  mkdirSync(SHOTS, { recursive: true });
  site = await serveSite();
  firefox = await launchFirefox();
});
afterAll(async () => {
  site.close();
  await firefox?.close();
});

it.each([
  ['webgpu', 'medium'],
  ['webgl2', 'medium'],
  ['webgl2', 'low'],
])(
  'on %s at the %s tier, a player steers, boosts, picks a card and pauses',
  async (backend, tier) => {
    // A context of its own, or Enter would continue the last test's run.
    const page = await (await firefox.createBrowserContext()).newPage();
    const complaints: string[] = [];
    page.on(
      'console',
      (message) => /warn|error/.test(message.type()) && complaints.push(message.text()),
    );
    const status = () => page.evaluate(() => window.starwake.status());
    const phase = async () => (await status()).phase;
    const ship = () =>
      page.evaluate(() => {
        const { vx, vy, heat } = window.starwake.engine.ship;
        return { vx, vy, heat };
      });
    async function shoot(name: string) {
      await page.evaluate(() => {
        for (const each of document.getAnimations())
          if (each.effect!.getComputedTiming().endTime !== Infinity) each.finish();
      });
      const bytes = Buffer.from(await page.screenshot());
      writeFileSync(`${SHOTS}/${backend}-${tier}-${name}.png`, bytes);
      return PNG.sync.read(bytes);
    }

    await page.goto(`${site.url}?renderer=${backend}&quality=${tier}&seed=firefox`);
    await page.evaluate(() => window.starwake.ready);
    await expect.poll(async () => (await status()).frame).toBeGreaterThan(2);
    const advice = 'On Linux with no GPU, WebGPU needs the package mesa-vulkan-drivers';
    expect(await status(), advice).toMatchObject({
      backend,
      tier,
      reason: expect.stringMatching(/asked for/),
    });
    await shoot('title');

    await page.keyboard.press('Enter');
    await page.keyboard.down('KeyD');
    await expect.poll(async () => (await ship()).vx).toBeGreaterThan(100);
    await page.keyboard.down(' ');
    await expect.poll(async () => (await ship()).heat).toBeGreaterThan(10);
    await shoot('flight');
    await page.keyboard.up(' ');
    await page.keyboard.up('KeyD');
    await page.mouse.move(400, 60);
    await page.mouse.down();
    await expect.poll(async () => (await ship()).vy).toBeLessThan(-100);
    await page.mouse.up();
    expect(
      await page.evaluate(() => window.starwake.readParticles().then((all) => all.length)),
    ).toBeGreaterThan(1000);

    await page.evaluate(() => {
      const { game, xpForLevel } = window.starwake.engine;
      game.xp += xpForLevel(game.level);
    });
    await expect.poll(phase).toBe('levelup');
    await shoot('cards');
    await expect.poll(() => page.keyboard.press('Digit1').then(phase)).toBe('playing');
    await page.keyboard.press('Escape');
    await expect.poll(phase).toBe('paused');
    await shoot('paused');

    await page.evaluate(() => (document.getElementById('ui')!.style.display = 'none'));
    expect(countLit(await shoot('stage'), 40)).toBeGreaterThan(500);
    expect([complaints, await status()]).toMatchObject([[], { backend, errors: 0 }]);
    await page.close();
  },
);
