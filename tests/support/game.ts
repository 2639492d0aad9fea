import { readFile } from 'node:fs/promises';
import type { ElementHandle, Locator, Page } from 'playwright';
import { PNG } from 'pngjs';
import { expect } from 'vitest';
import { draw } from '../../scripts/browser/hand-crank.ts';
import type { Status } from '../../src/app/frame/status.ts';
import type { Capture } from '../../src/engine/index.ts';
import { readRunCapture } from '../../src/game/capture.ts';
import { PICK_CARD } from '../../src/game/cards/choice.ts';
import type { Save } from '../../src/game/career/schema.ts';
import { PICK_MISSION } from '../../src/game/run/sector.ts';
import type { BackendName } from '../../src/gpu/index.ts';
import type { Profile } from '../../src/ui/profile/format.ts';
import { unguarded } from './hands.ts';
import { countLit, type Picture } from './pixels.ts';

/** What Chromium says of a test's own read-back or injected fault. None is an error of the game's. */
const NOTICES =
  /GPU stall due to ReadPixels|performance warning: READ-usage|CONTEXT_LOST_WEBGL: loseContext|No available adapters|Service Worker registration blocked/;

/** One tab with the production build in it. */
export class Game {
  readonly page: Page;
  readonly canvas: Locator;
  /** The page's exceptions, and its console's warnings and errors. */
  readonly complaints: string[] = [];

  constructor(page: Page) {
    this.page = page;
    this.canvas = page.locator('#stage canvas');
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

  /** Presses a button by the DOM, which needs no animation frame and minds neither the guard nor anything in its way. */
  press(name: string | RegExp): Promise<void> {
    return this.button(name).dispatchEvent('click');
  }

  /** Resolves once the guard that goes up with each new screen is down. Playwright's clicks wait for that by themselves. */
  unguarded(): Promise<void> {
    return unguarded(this.page);
  }

  /** Presses a key as a player who has seen the screen. */
  async key(name: string): Promise<void> {
    await this.unguarded();
    await this.page.keyboard.press(name);
  }

  /** The text of the file that `start` has the page download. */
  async downloaded(start: () => Promise<unknown>): Promise<string> {
    const [download] = await Promise.all([this.page.waitForEvent('download'), start()]);
    return readFile(await download.path(), 'utf8');
  }

  /** Saves the run's capture, by default from the screen that is showing, and reads the file. */
  async saveCapture(save = () => this.press('Save capture')): Promise<Capture> {
    return readRunCapture(new Blob([await this.downloaded(save)]));
  }

  startRun(seed: string): Promise<void> {
    return this.page.evaluate((text) => window.starwake.engine.startNewGame({ seed: text }), seed);
  }

  /** Gives the run the experience for its next level. The cards come with the next step. */
  fillXp(): Promise<void> {
    return this.page.evaluate(() => {
      const { game, xpForLevel } = window.starwake.engine;
      game.xp = xpForLevel(game.level);
    });
  }

  /** Leaves the ship with no hull and no revive. It dies in the next step. */
  doomShip(): Promise<void> {
    return this.page.evaluate(() => {
      const { ship } = window.starwake.engine;
      ship.hp = ship.deathDefiance = 0;
    });
  }

  /** Presses Continue, by default the title's, and waits until the run has loaded. */
  async resume(button = this.button(/^Continue/)): Promise<void> {
    await this.ready();
    await button.dispatchEvent('click');
    await this.page.waitForFunction(() => window.starwake.status().phase !== 'menu', null, {
      polling: 50,
    });
  }

  /** Drops a file on the page. */
  drop(name: string, text: string): Promise<void> {
    return this.page.evaluate(
      ([name, text]) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([text], name));
        document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true }));
      },
      [name, text] as const,
    );
  }

  /** Ends the run, and leaves the profile with only these runs. */
  resetRuns(kept: unknown[] = []): Promise<void> {
    return this.page.evaluate((runs) => {
      window.starwake.engine.endGame();
      window.dispatchEvent(new Event('pagehide'));
      const stored = localStorage.getItem('starwake.profile');
      if (stored)
        localStorage['starwake.profile'] = JSON.stringify({ ...JSON.parse(stored), runs });
      window.dispatchEvent(new Event('storage'));
    }, kept);
  }

  /** Goes on with the saved run, takes its first mission and flies for a moment. The page is `byHand`. */
  async continueRun(): Promise<void> {
    await this.resume();
    await this.page.evaluate((name) => window.starwake.engine.sendCommand(name), PICK_MISSION);
    // A checkpoint of 0.1.0 owes a fork for each weapon that has the level.
    for (let isOwed = true; isOwed;) {
      await draw(this.page, 5);
      isOwed = (await this.status()).phase === 'levelup';
      if (isOwed)
        await this.page.evaluate((name) => window.starwake.engine.sendCommand(name), PICK_CARD);
    }
  }

  /** Kills the GPU process of the test's own browser. */
  async crashGpu(): Promise<void> {
    const devtools = await this.page.context().browser()!.newBrowserCDPSession();
    await devtools.send('Browser.crashGpuProcess');
  }

  /** The profile that is stored. */
  async profile(): Promise<Profile> {
    return JSON.parse((await this.stored())['starwake.profile']!) as Profile;
  }

  /** The checkpoints that are stored. */
  async checkpoints(): Promise<Save[]> {
    return (await this.profile()).runs.flatMap(({ saved }) => saved ?? []);
  }

  /** A switch of the expanded overlay. */
  switch(group: string, name: string): Locator {
    return this.page.getByRole('group', { name: group }).getByRole('button', { name, exact: true });
  }

  /** The overlay's figures, as text. */
  async overlayText(): Promise<string> {
    return (await this.page.locator('.diag canvas').first().textContent()) ?? '';
  }

  /** Does what loses the GPU, and waits until the stage's canvas has been taken down. */
  async loseCanvas(
    lose: (canvas: ElementHandle<HTMLCanvasElement>) => Promise<void>,
  ): Promise<void> {
    const canvas = await this.canvas.evaluateHandle((element: HTMLCanvasElement) => element);
    await lose(canvas);
    await expect.poll(() => canvas.evaluate((element) => element.isConnected)).toBe(false);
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

  /** Fails if the stage is all but black. */
  async expectPicture(): Promise<void> {
    expect(countLit(await this.picture(), 40)).toBeGreaterThan(500);
  }

  /** Fails unless that back end is drawing, on the stage's one canvas, and nothing has gone wrong. */
  async expectHealthy(backend: BackendName, errors = 0): Promise<void> {
    expect(this.complaints).toEqual([]);
    expect(await this.status()).toMatchObject({ backend, errors });
    expect(await this.canvas.count()).toBe(1);
  }

  close(): Promise<void> {
    return this.page.context().close();
  }
}
