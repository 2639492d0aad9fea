import { afterAll, afterEach, beforeAll, beforeEach, expect, it } from 'vitest';
import { skip } from '../../scripts/browser/hand-crank.ts';
import { PLAIN, useBrowser } from '../support/browser.ts';
import { catchUp } from '../support/frames.ts';
import type { Game } from '../support/game.ts';
import { HANDS, STAND_IN_PAD } from '../support/hands.ts';
import { PHONE } from '../support/layout.ts';

const open = useBrowser('nothing');
/** A headless browser has no screen to keep awake. */
const STAND_IN_WAKE_LOCK = `WakeLock.prototype.request = async () => {
  document.body.dataset.awake = 'yes';
  return { release: async () => delete document.body.dataset.awake };
};`;
let game: Game;

beforeAll(async () => {
  game = await open(`renderer=webgl2&${PLAIN}&seed=hands`, {
    byHand: true,
    hasTouch: true,
    reducedMotion: 'reduce',
    viewport: PHONE,
    prepare: (page) => page.addInitScript(STAND_IN_PAD + STAND_IN_WAKE_LOCK),
  });
  await game.ready();
});
beforeEach(async () => {
  await game.resetRuns();
  await catchUp(game.page);
});
afterEach(() => game.expectHealthy('webgl2'));
afterAll(() => game.close());

const phase = async (): Promise<string> => (await game.status()).phase;
const read = () =>
  game.page.evaluate(() => {
    const { game: run, ship, ACCESSIBILITY } = window.starwake.engine;
    const { vx, vy, boosting } = ship;
    return {
      vx,
      vy,
      boosting,
      picks: window.starwake.state.loadout().picks.length,
      speed: run.timeDilation,
      ...ACCESSIBILITY,
    };
  });

it.each(Object.keys(HANDS))(
  '%s alone goes from the title, through a card, settings and death, to a new run',
  async (device) => {
    const { page } = game;
    const hands = HANDS[device]!(page);
    await hands.press(game.button('Launch'));
    expect(await page.locator('#ui').getAttribute('data-device')).toBe(device);

    await hands.dash(async () => {
      await skip(page, 0.5);
      await catchUp(game.page);
      const { vx, vy, boosting } = await read();
      expect([vx > 3 * Math.abs(vy), boosting]).toEqual([true, true]);
    });

    await game.fillXp();
    await catchUp(game.page);
    await hands.press(game.dialog('Level up').locator('.card').nth(1));
    expect([await phase(), (await read()).picks]).toEqual(['playing', 1]);

    await hands.pause();
    await hands.press(game.button('Settings'));
    const { damageNumbers } = await read();
    await hands.press(
      page
        .getByRole('radiogroup', { name: 'Damage numbers' })
        .getByRole('radio', { checked: false }),
    );
    expect((await read()).damageNumbers).toBe(!damageNumbers);
    await hands.press(game.button('Back'));
    await hands.press(game.button('Resume'));
    expect(await phase()).toBe('playing');

    await game.doomShip();
    await catchUp(game.page);
    await skip(page, 3);
    await catchUp(game.page);
    expect(await phase()).toBe('dead');
    await hands.press(game.button('Fly again'));
    expect(await game.status()).toMatchObject({ phase: 'playing', simFrame: 0 });
  },
);

it('a cancelled touch pauses, lets the screen sleep, and leaves nothing pressed', async () => {
  await game.button('Launch').tap();
  const session = await game.page.context().newCDPSession(game.page);
  const touchPoints = [0, 1].map((id) => ({ id, x: 100 + 400 * id, y: 200 }));
  await session.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints });
  await catchUp(game.page);
  const awake = () => game.page.locator('body').getAttribute('data-awake');
  expect([(await read()).boosting, await awake()]).toEqual([true, 'yes']);
  await session.send('Input.dispatchTouchEvent', { type: 'touchCancel', touchPoints: [] });
  await catchUp(game.page);
  expect(await awake()).toBeNull();
  await game.button('Resume').tap();
  await catchUp(game.page);
  expect((await read()).boosting).toBe(false);
});

it('the arrows move a slider, and a key is rebound by pressing it, with a conflict swapped and told', async () => {
  const { keyboard } = game.page;
  const hands = HANDS.keyboard!(game.page);
  await hands.press(game.button('Settings'));
  await keyboard.press('ArrowLeft');
  for (let tab = 0; tab < 3; tab++) await keyboard.press('KeyE');
  const key = (action: string) =>
    game.page.getByRole('group', { name: action }).getByRole('button').first();
  await hands.press(key('Boost'));
  await keyboard.press('KeyW');
  expect([await key('Boost').textContent(), await key('Fly up').textContent()]).toEqual([
    'W',
    'Space',
  ]);
  expect(await game.notices()).toContain('W was in use. Fly up is now Space.');
  await hands.press(key('Boost'));
  await keyboard.press('Escape');
  expect(await key('Boost').textContent()).toBe('W');

  await keyboard.press('Escape');
  await hands.press(game.button('Launch'));
  await keyboard.down('KeyW');
  await catchUp(game.page);
  expect(await read()).toMatchObject({ boosting: true, speed: 0.95 });
  await keyboard.up('KeyW');
});

it('the first run’s prompts come one at a time, each until it has been done', async () => {
  const { page } = game;
  await page.evaluate(() => {
    const profile = JSON.parse(localStorage['starwake.profile']);
    localStorage['starwake.profile'] = JSON.stringify({
      ...profile,
      promptsSeen: [],
      settings: {},
    });
  });
  const prompt = () => page.locator('.coach').innerText();
  const fly = (seconds: number) => skip(page, seconds).then(() => catchUp(page));
  await game.button('Launch').click();
  await fly(2.1);
  expect(await prompt()).toMatch(/^FLY\s+Hold and point/);
  await page.keyboard.down('KeyD');
  await fly(2.1);
  expect(await prompt()).toMatch(/^BOOST\s+SPACE/);
  await page.keyboard.down('Space');
  await fly(1.1);
  expect(await prompt()).toMatch(/^RAM/);
  await page.evaluate(() => window.starwake.engine.game.rams++);
  await page.keyboard.up('Space');
  await page.keyboard.up('KeyD');
  await fly(3.1);
  expect(await prompt()).toMatch(/^LOOP/);
  await page.evaluate(() => window.starwake.engine.game.loops++);
  await fly(3.1);
  expect(JSON.parse((await game.stored())['starwake.profile']!).promptsSeen).toEqual([
    'move',
    'boost',
    'ram',
    'loop',
  ]);
});

it('the settings enter full screen, follow the system’s reduced motion until told otherwise, and change the tier', async () => {
  const { page } = game;
  const set = (name: string, value: string) =>
    page.getByRole('radiogroup', { name }).getByText(value, { exact: true }).click();
  await game.button('Settings').click();
  await game.button('Full screen').click();
  await expect.poll(() => page.evaluate(() => document.fullscreenElement !== null)).toBe(true);

  await page.getByRole('tab', { name: 'Game' }).click();
  expect((await read()).reducedMotion).toBe(true);
  await set('Reduced motion', 'Off');
  expect([
    (await read()).reducedMotion,
    await page.locator('#ui').getAttribute('data-motion'),
  ]).toEqual([false, 'full']);

  await page.getByRole('tab', { name: 'Video' }).click();
  await set('Quality', 'Medium');
  await expect.poll(async () => (await game.status()).tier).toBe('medium');
});
