// The production build in a real browser, for the tests in `tests/browser`.

import { readFileSync } from 'node:fs';
import {
  type Browser,
  type BrowserContextOptions,
  chromium,
  type Locator,
  type Page,
} from 'playwright';
import { PNG } from 'pngjs';
import { afterAll, beforeAll, expect } from 'vitest';
import { launchOptions } from '../../scripts/browser/chromium.ts';
import { crank, takeOverFrames } from '../../scripts/browser/hand-crank.ts';
import { serveSite } from '../../scripts/browser/site.ts';
import type { Status } from '../../src/app/frame/status.ts';
import type { Capture } from '../../src/engine/index.ts';
import { readRunCapture } from '../../src/game/capture.ts';
import { PICK_MISSION } from '../../src/game/run/sector.ts';
import type { BackendName } from '../../src/gpu/index.ts';
import type { Profile } from '../../src/ui/profile/format.ts';
import type { Picture } from './pixels.ts';

export const BACKENDS = ['webgpu', 'webgl2'] as const;

/** As long as a poll: a software GPU on a busy machine can hold a page up for many seconds. */
const PATIENCE_MS = 60_000;

/** What Chromium says of a test's own read-back or injected fault. None is an error of the game's. */
const NOTICES =
  /GPU stall due to ReadPixels|performance warning: READ-usage|CONTEXT_LOST_WEBGL: loseContext|No available adapters|Service Worker registration blocked/;

interface OpenOptions extends BrowserContextOptions {
  /** Draws only when `crank` says so. */
  byHand?: boolean;
  /** Runs before the page is loaded, to inject a fault. */
  prepare?: (page: Page) => Promise<unknown>;
  /** In place of the address at which the real command serves the game. */
  url?: string;
}

/** The sample profile: it owns the Dart, has 420 salvage, and has a run saved at sector 2. */
export const SAMPLE_PROFILE = readFileSync('tests/ui/fixtures/profile-1.json', 'utf8');

/** A `prepare` that stores a profile's text, unless the page already has one. */
export function withProfile(text: string): (page: Page) => Promise<unknown> {
  return (page) =>
    page.addInitScript((given) => void (localStorage['starwake.profile'] ??= given), text);
}

/** One tab with the game in it. */
export class Game {
  readonly page: Page;
  /** The page's exceptions, and its console's warnings and errors. */
  readonly complaints: string[] = [];

  constructor(page: Page) {
    this.page = page;
    page.on('pageerror', (error) => this.complaints.push(error.message));
    page.on('console', (message) => {
      const isBad = message.type() === 'warning' || message.type() === 'error';
      if (isBad && !NOTICES.test(message.text())) this.complaints.push(message.text());
    });
  }

  async ready(): Promise<this> {
    await this.page.evaluate(() => window.starwake.ready);
    return this;
  }

  status(): Promise<Status> {
    return this.page.evaluate(() => window.starwake.status());
  }

  hash(): Promise<string> {
    return this.page.evaluate(() => window.starwake.engine.hashState());
  }

  dialog(name: string): Locator {
    return this.page.getByRole('dialog', { name, exact: true });
  }

  /** A button of the screen that is showing, or of the HUD. */
  button(name: string | RegExp): Locator {
    return this.page.locator('#ui').getByRole('button', { name, exact: true });
  }

  /** The notices that are showing. */
  notices(): Promise<string[]> {
    return this.page.getByRole('log', { name: 'Notices' }).locator('p').allTextContents();
  }

  /** All that the page's origin has stored. */
  stored(): Promise<Record<string, string>> {
    return this.page.evaluate(() => Object.fromEntries(Object.entries(localStorage)));
  }

  /** Presses "Save capture" on the screen that is showing, and reads the file. */
  async saveCapture(): Promise<Capture> {
    const saving = this.page.waitForEvent('download');
    await this.button('Save capture').dispatchEvent('click');
    return readRunCapture(new Blob([readFileSync(await (await saving).path())]));
  }

  /** Goes on with the saved run, takes its first mission and flies for a moment. The page is `byHand`. */
  async continueRun(): Promise<void> {
    await this.button(/^Continue/).dispatchEvent('click');
    await this.ready();
    await this.page.evaluate((name) => window.starwake.engine.sendCommand(name), PICK_MISSION);
    await crank(this.page, 3 / 30);
  }

  /** Kills the GPU process of the test's own browser. */
  async crashGpu(): Promise<void> {
    const devtools = await this.page.context().browser()!.newBrowserCDPSession();
    await devtools.send('Browser.crashGpuProcess');
  }

  /** The checkpoints that are stored. */
  async checkpoints(): Promise<unknown[]> {
    const { runs } = JSON.parse((await this.stored())['starwake.profile']!) as Profile;
    return runs.flatMap(({ saved }) => saved ?? []);
  }

  /** A switch of the expanded overlay. */
  switch(group: string, name: string): Locator {
    return this.page.getByRole('group', { name: group }).getByRole('button', { name, exact: true });
  }

  /** Waits until the GPU has finished that many more pictures. */
  async drawn(pictures = 2): Promise<void> {
    const { frame } = await this.status();
    await expect
      .poll(async () => (await this.status()).frame)
      .toBeGreaterThanOrEqual(frame + pictures);
  }

  /** What the stage shows, without the interface or the overlay. */
  async picture(): Promise<Picture> {
    const style = '#ui, .diag { display: none !important }';
    return PNG.sync.read(await this.page.screenshot({ style }));
  }

  /** Fails unless that back end is drawing, on the stage's one canvas, and nothing has gone wrong. */
  async expectSound(backend: BackendName, errors = 0): Promise<void> {
    expect(this.complaints).toEqual([]);
    expect(await this.status()).toMatchObject({ backend, errors });
    expect(await this.page.locator('#stage canvas').count()).toBe(1);
  }

  close(): Promise<void> {
    return this.page.context().close();
  }
}

/** Serves the build and starts one browser for a file's tests. Returns the way to open the game in it. */
export function useBrowser(
  offers: BackendName,
  flags: string[] = [],
): (query: string, options?: OpenOptions) => Promise<Game> {
  let site: Awaited<ReturnType<typeof serveSite>> | undefined;
  let browser: Browser | undefined;
  beforeAll(async () => {
    site = await serveSite();
    const options = launchOptions(offers);
    browser = await chromium.launch({ ...options, args: [...options.args!, ...flags] });
  });
  afterAll(async () => {
    site?.close();
    await browser?.close();
  });

  return async (query, { byHand, prepare, url = site!.url, ...options } = {}) => {
    const context = await browser!.newContext({
      viewport: { width: 480, height: 270 },
      serviceWorkers: 'block',
      ...options,
    });
    context.setDefaultTimeout(PATIENCE_MS);
    const game = new Game(await context.newPage());
    if (byHand) await takeOverFrames(game.page);
    await prepare?.(game.page);
    await game.page.goto(`${url}?${query}&quality=low`);
    return game;
  };
}
