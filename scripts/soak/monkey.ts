// Random use of the page at full speed. The seed fixes the acts, but not the frames between them.

import type { CDPSession, Page } from 'playwright';
import { type Rng, seededRandom, weightedPick } from '../../src/engine/core/math/index.ts';
import { parseProfile } from '../../src/ui/profile/format.ts';
import { openTab, type Venue } from './tab.ts';

const KEYS =
  'Enter Enter Escape Escape Space Tab KeyW KeyA KeyS KeyD KeyR KeyB KeyP Digit1 Digit2 Digit3 ArrowUp ArrowDown ArrowLeft ArrowRight ShiftLeft PageDown F3'.split(
    ' ',
  );
const SIZES = [1, 90, 270, 360, 480, 700];
const MOUSE_BUTTONS = ['left', 'right'] as const;
const LONGEST_REST_MS = 40;

/** One page, and all that the monkey can do to it. */
class Monkey {
  /** What it has done, for the report of a fault. */
  readonly acts: string[] = [];
  readonly #page: Page;
  readonly #devtools: CDPSession;
  readonly #random: Rng;
  #isTouching = false;

  readonly #repertoire: [name: string, weight: number, act: () => Promise<unknown>][] = [
    ['tap a key', 10, () => this.#page.keyboard.press(this.#oneOf(KEYS))],
    ['hold a key', 2, () => this.#page.keyboard.down(this.#oneOf(KEYS))],
    ['press a button', 8, () => this.#pressOneOf('#ui button')],
    ['drag', 3, () => this.#drag()],
    ['touch', 4, () => this.#touch()],
    ['let go', 2, () => this.letGo()],
    ['resize', 1, () => this.resize(this.#oneOf(SIZES), this.#oneOf(SIZES))],
    ['hide or show the tab', 2, () => this.setHidden(this.#random() < 0.3)],
    ['switch back ends', 0.7, () => this.#switchBackend()],
    ['level up or die', 2, () => this.#hurry()],
  ];

  constructor(page: Page, devtools: CDPSession, seed: string) {
    this.#page = page;
    this.#devtools = devtools;
    this.#random = seededRandom(seed);
  }

  async act(): Promise<void> {
    const [name, , act] = weightedPick(this.#repertoire, ([, weight]) => weight, this.#random)!;
    this.acts.push(name);
    await act();
    await this.#page.waitForTimeout(this.#random() * LONGEST_REST_MS);
    // The benchmark would take the GPU for minutes.
    if (await this.#page.getByRole('dialog', { name: 'Benchmark' }).isVisible())
      await this.#page.keyboard.press('Escape');
  }

  async letGo(): Promise<void> {
    for (const key of KEYS) await this.#page.keyboard.up(key);
    for (const button of MOUSE_BUTTONS) await this.#page.mouse.up({ button });
    if (this.#isTouching) await this.#touch();
  }

  async resize(width: number, height: number): Promise<void> {
    await this.#page.evaluate(() => document.fullscreenElement && document.exitFullscreen());
    await this.#page.setViewportSize({ width, height });
  }

  /** A headless tab is never hidden, so the page is only told that it is. */
  setHidden(value: boolean): Promise<void> {
    return this.#page.evaluate((hidden) => {
      Object.defineProperty(document, 'hidden', { value: hidden, configurable: true });
      window.dispatchEvent(new Event(hidden ? 'blur' : 'focus'));
      document.dispatchEvent(new Event('visibilitychange'));
    }, value);
  }

  #oneOf<Item>(items: readonly Item[]): Item {
    return items[Math.floor(this.#random() * items.length)]!;
  }

  #somewhere(): { x: number; y: number } {
    const { width, height } = this.#page.viewportSize()!;
    return { x: this.#random() * width, y: this.#random() * height };
  }

  #pressOneOf(selector: string): Promise<void> {
    return this.#page.locator(selector).evaluateAll((buttons: HTMLElement[], share) => {
      const shown = buttons.filter((button) => button.checkVisibility());
      shown[Math.floor(share * shown.length)]?.click();
    }, this.#random());
  }

  async #drag(): Promise<void> {
    const { x, y } = this.#somewhere();
    await this.#page.mouse.move(x, y);
    const button = this.#oneOf(MOUSE_BUTTONS);
    await this.#page.mouse[this.#oneOf(['down', 'up'] as const)]({ button });
  }

  async #touch(): Promise<void> {
    const thumbs = this.#oneOf([[0], [0, 1]]);
    const ending = this.#oneOf(['touchEnd', 'touchCancel'] as const);
    this.#isTouching = !this.#isTouching;
    for (const type of this.#isTouching ? (['touchStart', 'touchMove'] as const) : [ending]) {
      const touchPoints = this.#isTouching
        ? thumbs.map((id) => ({ id, ...this.#somewhere() }))
        : [];
      await this.#devtools.send('Input.dispatchTouchEvent', { type, touchPoints });
    }
  }

  /** By the overlay's switches, whether or not it is open. */
  #switchBackend(): Promise<void> {
    const name = this.#oneOf(['webgpu', 'webgl2']);
    return this.#page.locator('.diag button', { hasText: name }).dispatchEvent('click');
  }

  /** Brings on the screens that so short a flight would not reach. */
  #hurry(): Promise<void> {
    return this.#page.evaluate((dies) => {
      const { game, ship } = window.starwake.engine;
      if (game.phase !== 'playing') return;
      if (dies) ship.hp = 0;
      else game.xp += 60;
    }, this.#random() < 0.4);
  }
}

/** With every hand off the controls, a new run must step, be drawn, and feel no input. */
async function findLastingHarm(page: Page): Promise<string[]> {
  const frame = await page.evaluate(() => {
    window.starwake.engine.startNewGame({ seed: 'after the monkey' });
    return window.starwake.status().frame;
  });
  await page.waitForFunction((before) => {
    // The end of full screen comes late, and may pause the run.
    window.starwake.engine.setPaused(false);
    const status = window.starwake.status();
    return status.frame > before + 2 && status.simFrame > 4;
  }, frame);
  const { input, canvases, profile } = await page.evaluate(() => ({
    input: window.starwake.engine.playerInput,
    canvases: document.querySelectorAll('#stage canvas').length,
    profile: localStorage.getItem('starwake.profile'),
  }));
  const harm: string[] = [];
  if (Object.values(input).some(Boolean)) harm.push(`Still pressed: ${JSON.stringify(input)}`);
  if (canvases !== 1) harm.push(`The stage has ${canvases} canvases`);
  const reading = profile === null ? {} : parseProfile(profile);
  if ('refusal' in reading) harm.push(`The stored profile ${String(reading.refusal)}`);
  return harm;
}

/** Lets the monkey loose for so many acts, or until an error. Returns what went wrong. */
export async function runMonkey(venue: Venue, acts: number, seed: string): Promise<string[]> {
  const { page, errors } = await openTab(venue, 'renderer=webgl2&noBackground', false);
  // With a listener, the browser opens no dialog for a file.
  page.on('filechooser', () => {});
  const monkey = new Monkey(page, await page.context().newCDPSession(page), seed);
  await page.keyboard.press('Enter');
  while (monkey.acts.length < acts && errors.length === 0) await monkey.act();
  if (errors.length > 0)
    errors.push(`That was act ${monkey.acts.length}, after: ${monkey.acts.slice(-8).join(', ')}`);
  await monkey.letGo();
  await monkey.setHidden(false);
  const harm = await findLastingHarm(page);
  await page.close();
  return [...errors, ...harm];
}
