// Presses that mean something else. Each carries its own time stamp, so a slow machine changes nothing.

import type { CDPSession, Locator } from 'playwright';
import { afterAll, afterEach, beforeAll, beforeEach, describe, expect, it } from 'vitest';
import { PLAIN, SAMPLE_PROFILE, useBrowser, withProfile } from '../support/browser.ts';
import { catchUp } from '../support/frames.ts';
import type { Game } from '../support/game.ts';
import { STAND_IN_PAD } from '../support/hands.ts';
import { PHONE } from '../support/layout.ts';

const open = useBrowser('nothing');
let game: Game;
let devtools: CDPSession;

beforeAll(async () => {
  game = await open(`renderer=webgl2&${PLAIN}&seed=presses`, {
    byHand: true,
    hasTouch: true,
    reducedMotion: 'reduce',
    viewport: PHONE,
    async prepare(page) {
      await page.addInitScript(STAND_IN_PAD);
      await withProfile(SAMPLE_PROFILE)(page);
    },
  });
  await game.ready();
  devtools = await game.page.context().newCDPSession(game.page);
});
beforeEach(async () => {
  await game.resetRuns(JSON.parse(SAMPLE_PROFILE).runs);
  await catchUp(game.page);
});
afterEach(() => game.expectHealthy('webgl2'));
afterAll(() => game.close());

type Point = { x: number; y: number };

/** Seconds, as the DevTools protocol stamps input. */
const now = (): number => Date.now() / 1000;
const showing = () => game.page.locator('.screen:not([hidden])').getAttribute('aria-label');
const read = () =>
  game.page.evaluate(() => {
    const { game: run, playerInput } = window.starwake.engine;
    return {
      phase: run.phase,
      picks: window.starwake.state.loadout().picks.length,
      banishes: run.banishes,
      ...playerInput,
    };
  });

async function middleOf(control: Locator): Promise<Point> {
  await control.evaluate((element) => element.scrollIntoView({ block: 'nearest' }));
  const { x, y, width, height } = (await control.boundingBox())!;
  return { x: x + width / 2, y: y + height / 2 };
}

async function clickAt(point: Point, timestamp: number): Promise<void> {
  for (const type of ['mousePressed', 'mouseReleased'] as const) {
    const click = { type, timestamp, button: 'left', clickCount: 1, ...point } as const;
    await devtools.send('Input.dispatchMouseEvent', click);
  }
}

async function keyAt(code: string, timestamp: number): Promise<void> {
  for (const type of ['keyDown', 'keyUp'] as const)
    await devtools.send('Input.dispatchKeyEvent', { type, code, key: code, timestamp });
}

/** Presses a pad's button and lets go. The stand-in's other pad holds `others` throughout. */
async function tapPad(button: number, others?: number[]): Promise<void> {
  await game.unguarded();
  for (const pressed of [[button], []])
    await game.page.evaluate(([a, b]) => window.setPad([0, 0], a, b), [pressed, others] as const);
}

/** Brings up the cards, and returns a moment at which they had only just appeared. */
async function dealCards(): Promise<number> {
  await game.fillXp();
  const moment = now();
  await catchUp(game.page);
  return moment + 0.1;
}

const card = (): Locator => game.dialog('Level up').locator('.card').first();

it('a second finger pauses, resumes and takes a card while the steering thumb stays down', async () => {
  const thumb = { id: 0, x: 130, y: 250 };
  const touch = (type: 'touchStart' | 'touchMove' | 'touchEnd', ...touchPoints: Point[]) =>
    devtools.send('Input.dispatchTouchEvent', { type, touchPoints });
  async function tap(control: Locator, slide = 0): Promise<void> {
    await game.unguarded();
    const finger = { id: 1, ...(await middleOf(control)) };
    await touch('touchStart', thumb, finger);
    finger.x += slide;
    await touch('touchMove', thumb, finger);
    await touch('touchEnd', finger);
  }

  await game.press('New run');
  await touch('touchStart', { ...thumb, x: 70 });
  await touch('touchMove', thumb);
  await tap(game.button('Pause'));
  expect(await showing()).toBe('Paused');
  await tap(game.button('Resume'));
  await dealCards();
  await tap(card(), 60);
  expect(await read()).toMatchObject({ phase: 'levelup', picks: 0 });
  await tap(card());
  await catchUp(game.page);
  expect(await read()).toMatchObject({ phase: 'playing', picks: 1, moveX: 127, boost: false });
  await touch('touchEnd');
});

describe('the guard', () => {
  it('keeps a click and a steering key off cards that have only just appeared', async () => {
    await game.press('New run');
    const moment = await dealCards();
    const before = await read();
    await game.unguarded();
    await clickAt(await middleOf(card()), moment);
    await keyAt('KeyS', moment);
    expect(await read()).toMatchObject({ phase: 'levelup', picks: 0 });
    await keyAt('Enter', now());
    expect(await read()).toMatchObject({ phase: 'playing', picks: 1, banishes: before.banishes });
  });

  it('keeps the second half of a double click off a question, and off a page', async () => {
    await game.press('Modes');
    await game.unguarded();
    let moment = now();
    await clickAt(await middleOf(game.button('Discard')), moment);
    await game.unguarded();
    await clickAt(await middleOf(game.button('Discard')), moment + 0.15);
    expect(await showing()).toBe('Discard this run?');
    await game.press('Keep it');
    await game.press('Back');

    await game.unguarded();
    const before = await game.stored();
    moment = now();
    await clickAt(await middleOf(game.button('Settings')), moment);
    await game.unguarded();
    await clickAt(
      await middleOf(game.page.getByRole('radio', { name: 'On' }).first()),
      moment + 0.15,
    );
    expect([await showing(), await game.stored()]).toEqual(['Settings', before]);
    await game.press('Back');
  });

  it('takes a slider out of the pointer’s way, since no click moves that', async () => {
    const style = await game.button('Settings').evaluate((entry: HTMLElement) => {
      entry.click();
      return getComputedStyle(document.querySelector('.settings input')!).pointerEvents;
    });
    expect(style).toBe('none');
    await game.press('Back');
  });

  it('keeps a double Enter from starting the Benchmark', async () => {
    await game.button('Benchmark').focus();
    await game.unguarded();
    const moment = now();
    await keyAt('Enter', moment);
    await keyAt('Enter', moment + 0.15);
    expect(await game.button('Start').isVisible()).toBe(true);
    await game.press('Back');
  });
});

it('the browser’s Back closes a question, then its page, and a page closed by hand leaves nothing behind', async () => {
  const back = () => game.page.evaluate(() => history.back());
  const entry = () => game.page.evaluate(() => history.state as unknown);
  await expect.poll(entry).toBeNull();
  await game.press('Modes');
  await game.press('Discard');
  await back();
  await expect.poll(showing).toBe('Modes');
  await back();
  await expect.poll(showing).toBe('Starwake');
  await game.press('Codex');
  expect(await entry()).not.toBeNull();
  await game.press('Back');
  await expect.poll(entry).toBeNull();
});

describe('a pad', () => {
  it('does not resume the run while the window has lost the focus', async () => {
    await game.press('New run');
    // A headless window never loses it.
    await game.page.evaluate(() => {
      document.hasFocus = () => false;
      window.dispatchEvent(new Event('blur'));
    });
    await tapPad(0);
    expect(await showing()).toBe('Paused');
    await game.page.evaluate(() => Reflect.deleteProperty(document, 'hasFocus'));
    await tapPad(0);
    expect((await read()).phase).toBe('playing');
  });

  it('works the menus while another holds the same button', async () => {
    await game.press('New run');
    await tapPad(9, [0]);
    expect(await showing()).toBe('Paused');
    await tapPad(0, [0]);
    expect((await read()).phase).toBe('playing');
  });

  it('alone rebinds a button, which is stored, shown and flown with', async () => {
    await game.press('Settings');
    for (let tab = 0; tab < 3; tab++) await tapPad(5);
    const slot = game.page.getByRole('group', { name: 'Boost' }).getByRole('button').first();
    await slot.focus();
    expect(await slot.textContent()).toBe('RT');
    await tapPad(0);
    await tapPad(10);
    expect(await game.page.locator('.setting-legend').innerText()).toMatch(/BOOST\s+L3/);
    const { settings } = JSON.parse((await game.stored())['starwake.profile']!);
    expect(settings.padBindings.boost).toEqual([10, 6, 5, 4]);
    await tapPad(1);
    await game.press('New run');
    await game.page.evaluate(() => window.setPad([0, 0], [10]));
    await catchUp(game.page);
    expect((await read()).boost).toBe(true);
    await game.page.evaluate(() => window.setPad([0, 0], []));
  });
});

it('with E and G bound to directions, the prompts show keys that work', async () => {
  const { page } = game;
  await game.press('Settings');
  await page.getByRole('tab', { name: 'Controls' }).dispatchEvent('click');
  for (const [name, code] of Object.entries({ 'Fly up': 'KeyE', 'Fly down': 'KeyG' })) {
    await page.getByRole('group', { name }).getByRole('button').first().dispatchEvent('click');
    await page.keyboard.press(code);
  }
  const pressShown = async (control: Locator) =>
    game.key(`Key${await control.locator('kbd:visible').textContent()}`);
  await pressShown(game.button('Next tab'));
  expect(await page.getByRole('tab', { selected: true }).textContent()).toBe('Profile');
  await game.press('Back');

  await game.press('New run');
  await page.evaluate(() => {
    Object.assign(window.starwake.engine.ship, { hp: 0, deathDefiance: 1 });
  });
  await catchUp(page);
  await game.key('KeyG');
  expect((await read()).phase).toBe('revive');
  await pressShown(game.button('Give up'));
  expect((await read()).phase).toBe('dead');
});
