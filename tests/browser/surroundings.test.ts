// The game in a page that the browser, the system and the host all have a hand in.

import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Locator, Page } from 'playwright';
import { PNG } from 'pngjs';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { PLAIN, useBrowser } from '../support/browser.ts';
import { showFrame } from '../support/frames.ts';
import type { Game } from '../support/game.ts';
import { layoutFaults, PHONE } from '../support/layout.ts';

const open = useBrowser('nothing');

const servePlainScripts = (page: Page) =>
  page.route('**/*.js', async (route) =>
    route.fulfill({ response: await route.fetch(), contentType: 'text/plain' }),
  );

it.each([
  ['opened from disk', { url: pathToFileURL(resolve('dist/site/index.html')).href }, /from disk/],
  ['with its scripts served as text', { prepare: servePlainScripts }, /text\/javascript/],
])('a site %s says what to do', async (_, options, advice) => {
  const game = await open('', options);
  expect(await game.page.evaluate(() => 'starwake' in window)).toBe(false);
  await game.page.evaluate(() => document.getAnimations().forEach((each) => each.finish()));
  const isSeen = (text: Element) => text.checkVisibility({ opacityProperty: true });
  expect(await game.page.getByText(advice).evaluate(isSeen)).toBe(true);
  await game.close();
});

/** As Firefox does when it resists fingerprinting. */
const SCRAMBLE = `OffscreenCanvasRenderingContext2D.prototype.getImageData = (x, y, width, height) => {
    const image = new ImageData(width, height);
    image.data.set(image.data.map((_, i) => ((i % 32) * 89) % 256));
    return image;
  };`;

it('a browser that also limits textures against fingerprinting is told which setting does it', async () => {
  const limitTextures = `{
    const { getParameter } = WebGL2RenderingContext.prototype;
    WebGL2RenderingContext.prototype.getParameter = function (name) {
      return name === this.MAX_TEXTURE_SIZE ? 2048 : getParameter.call(this, name);
    };
  }`;
  const game = await open(`renderer=webgl2&${PLAIN}`, {
    byHand: true,
    prepare: (page) => page.addInitScript(SCRAMBLE + limitTextures),
  });
  expect(await game.dialog('Starwake cannot draw here').innerText()).toContain('fingerprinting');
  await game.close();
});

describe('in a browser that scrambles its canvases', () => {
  let game: Game;
  let page: Page;

  beforeAll(async () => {
    game = await open(`renderer=webgl2&${PLAIN}&seed=shared`, {
      byHand: true,
      viewport: PHONE,
      prepare: (tab) => tab.addInitScript(SCRAMBLE),
    });
    ({ page } = await game.ready());
  });
  afterAll(() => game.close());

  async function setGauges(share: number): Promise<void> {
    await page.evaluate((filled) => {
      const { ship, CFG } = window.starwake.engine;
      ship.hp = ship.hpMax * filled;
      ship.shield = ship.shieldMax * filled;
      ship.heat = CFG.heat.max * filled;
    }, share);
    await showFrame(page);
  }

  it('the game starts as in any other', async () => {
    expect(await page.getByText('has not started').count()).toBe(0);
    await game.press('Launch');
    await showFrame(page);
    await game.expectHealthy('webgl2');
  });

  it('a first run’s prompt covers no gauge at any size', async () => {
    expect(await page.locator('.coach').innerText()).toMatch(/^FLY/);
    expect(await layoutFaults(page)).toEqual([]);
  });

  it('the HUD stays right after a translator has replaced its text', async () => {
    const warn = (kind: string) =>
      page.evaluate((coming) => {
        window.starwake.engine.world.warnings = [{ kind: coming, bearing: 0, timer: 9 }];
      }, kind);
    await warn('wave');
    await setGauges(1);
    // Chrome's way, but heedless of `translate="no"`, as extensions are.
    await page.evaluate(() => {
      const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
      const texts: Text[] = [];
      while (walker.nextNode()) texts.push(walker.currentNode as Text);
      for (const text of texts)
        text.replaceWith(Object.assign(document.createElement('font'), { textContent: text.data }));
    });
    await warn('boss');
    await page.evaluate(() => void (window.starwake.state.voyage().score = 1234));
    await setGauges(0.5);
    const hull = await page.evaluate(() => Math.ceil(window.starwake.engine.ship.hp));
    const shown = ['.score-full', '.vital-hull .vital-amount', '.warning >> nth=0'];
    expect(await Promise.all(shown.map((part) => page.locator(part).textContent()))).toEqual([
      '1,234',
      String(hull),
      'Boss approaching',
    ]);
  });

  /** The levels by which a bar's filled quarter and its empty quarter differ in brightness. */
  async function contrastAlong(bar: Locator): Promise<number> {
    const { x, y, width, height } = (await bar.boundingBox())!;
    const clip = { x, y: Math.floor(y + height / 2), width, height: 1 };
    const { data } = PNG.sync.read(await page.screenshot({ clip }));
    const [filled, empty] = [0.25, 0.75].map((along) => data[4 * Math.round(width * along) + 1]!);
    return Math.abs(filled! - empty!);
  }

  it.each(['dark', 'light'] as const)(
    'the hull, shield and heat bars can be read in %s forced colours',
    async (colorScheme) => {
      await page.emulateMedia({ forcedColors: 'active', colorScheme });
      await setGauges(0.5);
      for (const gauge of ['.vital-hull', '.vital-shield', '.heat']) {
        const contrast = await contrastAlong(page.locator(`${gauge} .meter`).first());
        expect({ gauge, isClear: contrast > 120 }).toEqual({ gauge, isClear: true });
      }
    },
  );
});
