// Falling back and profiling, as a player reaches them on a phone.

import type { CDPSession, Locator } from 'playwright';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { crank } from '../../scripts/browser/hand-crank.ts';
import { hideGpuName } from '../../scripts/browser/hidden-gpu.ts';
import type { Profile } from '../../src/ui/profile/format.ts';
import { PLAIN, useBrowser } from '../support/browser.ts';
import type { Game } from '../support/game.ts';
import { axeFaults } from '../support/layout.ts';

const open = useBrowser('webgl2');
const PHONE = { width: 360, height: 700 };

const storedSettings = async (game: Game): Promise<Partial<Profile['settings']>> =>
  (JSON.parse((await game.stored())['starwake.profile'] ?? '{}') as Profile).settings ?? {};

describe('on a phone with no WebGPU', () => {
  let game: Game;
  let fingers: CDPSession;
  let overlay: Locator;

  const touch = (type: 'touchStart' | 'touchMove' | 'touchEnd', ...points: number[][]) =>
    fingers.send('Input.dispatchTouchEvent', {
      type,
      touchPoints: points.map(([x, y], id) => ({ x: x!, y: y!, id })),
    });
  const phase = async (): Promise<string> => (await game.status()).phase;
  const radio = (group: string, name: string): Locator =>
    game.page.getByRole('radiogroup', { name: group }).getByRole('radio', { name });
  /** A screen that has just opened ignores presses for a moment, so a tap is repeated until it tells. */
  const tapUntil = (control: Locator, holds: () => Promise<boolean>): Promise<void> =>
    expect.poll(async () => (await holds()) || (await control.tap(), holds())).toBe(true);

  beforeAll(async () => {
    game = await open(`${PLAIN}&seed=phone`, {
      viewport: PHONE,
      hasTouch: true,
      isMobile: true,
      permissions: ['clipboard-read', 'clipboard-write'],
    });
    fingers = await game.page.context().newCDPSession(game.page);
    overlay = game.page.getByRole('complementary', { name: 'Diagnostics' });
    await game.ready();
  });
  afterAll(() => game.close());

  it('Settings says what is drawing and why, and opens the profiler', async () => {
    await tapUntil(game.button('Settings'), () => game.dialog('Settings').isVisible());
    await tapUntil(game.page.getByRole('tab', { name: 'Video' }), () =>
      radio('Quality', 'Low').isVisible(),
    );
    expect(await game.page.getByRole('group', { name: 'Drawing' }).innerText()).toMatch(
      /Drawing with WebGL2, at low quality\s+WebGPU cannot use this device’s graphics\./,
    );
    await game.button('Profiler').tap();
    await overlay.waitFor();
  });

  it('the overlay and Settings show one tier and one back end, with a way back to Auto', async () => {
    await overlay.getByRole('button', { name: 'Expand' }).tap();
    const expectShown = async (inOverlay: Locator, inSettings: Locator): Promise<void> => {
      await expect.poll(() => inOverlay.getAttribute('aria-pressed')).toBe('true');
      await expect.poll(() => inSettings.getAttribute('aria-checked')).toBe('true');
    };
    // The URL chose this one.
    await expectShown(game.switch('Tier', 'low'), radio('Quality', 'Low'));
    await game.switch('Tier', 'auto').tap();
    await expectShown(game.switch('Tier', 'auto'), radio('Quality', 'Auto'));
    expect((await game.status()).reason).toContain('no hardware GPU');

    await game.switch('Back end', 'webgl2').tap();
    await expectShown(game.switch('Back end', 'webgl2'), radio('Renderer', 'WebGL2'));
    expect(await storedSettings(game)).toMatchObject({ renderer: 'webgl2', quality: null });
    await radio('Renderer', 'Auto').tap();
    await expectShown(game.switch('Back end', 'auto'), radio('Renderer', 'Auto'));
    expect(await storedSettings(game)).toMatchObject({ renderer: null });
    await overlay.getByRole('button', { name: 'Close' }).tap();
    await game.button('Back').tap();
  });

  it('the pause menu opens it, clear of the ship and of Pause', async () => {
    await game.startRun('phone');
    await tapUntil(game.button('Pause'), async () => (await phase()) === 'paused');
    await tapUntil(game.button('Profiler'), () => overlay.isVisible());
    await tapUntil(game.button('Resume'), async () => (await phase()) === 'playing');
    await overlay.getByRole('button', { name: 'Expand' }).tap();
    const panel = (await overlay.boundingBox())!;
    const pause = (await game.button('Pause').boundingBox())!;
    expect(panel.y + panel.height).toBeLessThan(PHONE.height / 2 - 40);
    expect(panel.x).toBeGreaterThanOrEqual(pause.x + pause.width);
    expect(await axeFaults(game.page, '.diag')).toEqual([]);
  });

  it('a switch is in sight beside its cost, and stays put as its passes come and go', async () => {
    const chrome = game.switch('Layers', 'chrome');
    const row = chrome.locator('..');
    const place = (await chrome.boundingBox())!;
    expect(place.y + place.height).toBeLessThan((await overlay.boundingBox())!.height);
    await expect.poll(() => row.textContent()).toMatch(/^chrome[CG]PU [\d.]+$/);
    await chrome.tap();
    await expect.poll(() => game.overlayText()).not.toMatch(/^ *chrome /m);
    expect([await row.textContent(), await chrome.boundingBox()]).toEqual(['chromeoff', place]);
  });

  it('one thumb flies while the other presses a switch, and a swipe only scrolls', async () => {
    const sprites = game.switch('Layers', 'sprites');
    const { x, y } = (await sprites.boundingBox())!;
    await touch('touchStart', [100, 520]);
    await touch('touchMove', [170, 520]);
    await touch('touchStart', [170, 520], [x + 10, y + 10]);
    await fingers.send('Input.dispatchTouchEvent', {
      type: 'touchEnd',
      touchPoints: [{ x: x + 10, y: y + 10, id: 1 }],
    });
    await expect.poll(() => sprites.getAttribute('aria-pressed')).toBe('false');
    await expect
      .poll(() => game.page.evaluate(() => window.starwake.engine.playerInput.moveX))
      .toBeGreaterThan(0);
    await touch('touchEnd');

    await touch('touchStart', [330, 280]);
    for (const to of [240, 160, 80]) await touch('touchMove', [330, to]);
    await touch('touchEnd');
    await expect.poll(() => overlay.evaluate((panel) => panel.scrollTop)).toBeGreaterThan(50);
    expect(await phase()).toBe('playing');
  });

  it('the report names what is switched off, the build and the browser', async () => {
    const copy = overlay.getByRole('button', { name: 'Copy report' });
    const paste = (): Promise<string> => game.page.evaluate(() => navigator.clipboard.readText());
    await tapUntil(copy, async () => (await paste()) !== '');
    const [build, browser] = await game.page.evaluate(() => [
      window.starwake.engine.BUILD_ID,
      navigator.userAgent,
    ]);
    const report = await paste();
    expect(report).toContain('Switched off: particles, backdrop, chrome, sprites');
    expect(report).toContain(`build ${build}`);
    expect(report).toContain(browser);
    await game.expectHealthy('webgl2');
  });
});

it('a slow GPU with a hidden name gets a lighter tier unasked, keeps it, and rests behind a page', async () => {
  const game = await open('noParticles&noBackground&noPostFx&quality=auto', {
    byHand: true,
    viewport: { width: 200, height: 120 },
    prepare: hideGpuName,
  });
  onTestFinished(() => game.close());
  await game.ready();
  expect((await game.status()).tier).toBe('medium');
  await crank(game.page, 8, 1);
  const measured = { tier: 'low', reason: expect.stringMatching(/the medium tier measured 1 fps/) };
  expect(await game.status()).toMatchObject(measured);
  expect(await storedSettings(game)).not.toMatchObject({ lowPerf: true });

  await game.page.reload();
  await game.ready();
  expect(await game.status()).toMatchObject(measured);

  await game.press('Settings');
  await crank(game.page, 0.6);
  await game.page.getByRole('tab', { name: 'Video' }).dispatchEvent('click');
  const before = (await game.status()).frame;
  await crank(game.page, 1);
  expect((await game.status()).frame - before).toBeLessThanOrEqual(3);
  expect(await game.page.getByText(/as medium quality measured 1 fps/).count()).toBe(1);
  await game.expectHealthy('webgl2');
});
