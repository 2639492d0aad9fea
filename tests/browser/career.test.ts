import { afterAll, afterEach, beforeAll, expect, it } from 'vitest';
import { skip } from '../../scripts/browser/hand-crank.ts';
import { PLAIN, useBrowser, withProfile } from '../support/browser.ts';
import { catchUp } from '../support/frames.ts';
import type { Game } from '../support/game.ts';
import { HANDS, STAND_IN_PAD } from '../support/hands.ts';
import { axeFaults, layoutFaults, PHONE } from '../support/layout.ts';

const open = useBrowser('nothing');
const SHOWING = '.screen:not([hidden])';
const PROFILE = {
  format: 'starwake-profile',
  version: 2,
  salvage: 0,
  feats: ['homecoming'],
  ladder: { kestrel: 3 },
};
let game: Game;

beforeAll(async () => {
  game = await open(`renderer=webgl2&${PLAIN}`, {
    byHand: true,
    hasTouch: true,
    reducedMotion: 'reduce',
    viewport: PHONE,
    permissions: ['clipboard-read', 'clipboard-write'],
    async prepare(page) {
      await page.addInitScript(STAND_IN_PAD);
      await withProfile(JSON.stringify(PROFILE))(page);
    },
  });
  await game.ready();
});
afterEach(() => expect(game.complaints).toEqual([]));
afterAll(() => game.close());

const tab = (name: string) => game.page.getByRole('tab', { name });
const runDef = () => game.page.evaluate(() => window.starwake.engine.game.runDef);
const faults = async () => [
  ...(await layoutFaults(game.page, SHOWING)),
  ...(await axeFaults(game.page, SHOWING)),
];

it.each([
  ['Records', 'Ladders'],
  ['Records', 'Feats'],
  ['Modes', 'Ladder'],
  ['Modes', 'Mutators'],
])('%s shows its %s at every size, and accessibly', async (page, name) => {
  await game.press(page);
  await tab(name).dispatchEvent('click');
  expect(await faults()).toEqual([]);
  await game.press('Back');
});

it.each([
  ['keyboard', 2],
  ['mouse', 3],
  ['touch', 4],
  ['gamepad', 2],
])('the %s alone picks a rung and switches a mutator', async (device, rung) => {
  const hands = HANDS[device]!(game.page);
  await game.resetRuns();
  await catchUp(game.page);
  await game.press('Modes');
  await tab('Mutators').dispatchEvent('click');
  const eggshell = game.page.getByRole('switch', { name: /Eggshell/ });
  const mutators = (await eggshell.isChecked()) ? [] : ['eggshell'];
  await hands.press(eggshell);
  await hands.press(tab('Ladder'));
  await hands.press(game.page.getByRole('radio').nth(rung - 1));
  await hands.press(tab('Mutators'));
  await hands.press(game.button('Launch'));
  expect(await runDef()).toMatchObject({ rung, mutators });
});

it('a feat is announced, the results show it with the score, and their link starts the same run as a guest', async () => {
  const { page } = game;
  await page.evaluate(() => {
    window.starwake.engine.game.kills = 2000;
    window.starwake.state.voyage().score = 4321;
  });
  await catchUp(page);
  await skip(page, 3.5);
  await catchUp(page);
  expect(await page.locator('.banner').textContent()).toMatch(/^Feat: Pest ControlWeapon/);
  await game.doomShip();
  await skip(page, 0.1);
  await catchUp(page);
  await skip(page, 1.5);
  await catchUp(page);
  const results = game.dialog('Ship lost');
  // The guns have gone on firing, and may have added to it.
  const score = await page.evaluate(() => window.starwake.state.voyage().score);
  expect(score).toBeGreaterThanOrEqual(4321);
  const shown = score.toLocaleString('en');
  expect(await results.textContent()).toMatch(
    new RegExp(`${shown}New best.*Feats earnedPest Control`),
  );
  expect(await results.locator('.plaque:not(.is-earned)').count()).toBe(3);

  const flown = await runDef();
  await game.button('Copy link').click();
  await expect.poll(() => game.notices()).toContainEqual(expect.stringContaining('Link copied'));
  const { hash } = new URL(await page.evaluate(() => navigator.clipboard.readText()));
  const stored = await game.stored();
  const follow = (fragment: string) => page.evaluate((to) => void (location.hash = to), fragment);
  await follow(hash.slice(0, 40));
  await expect.poll(() => game.notices()).toContainEqual(expect.stringContaining('cut short'));
  await follow(hash);
  await page.getByText(new RegExp(`Rung 2.*The score to beat is ${shown}`)).waitFor();
  await game.button('Fly it').click();
  expect([await runDef(), (await game.status()).simFrame]).toEqual([flown, 0]);
  expect(await game.stored()).toEqual(stored);
});
