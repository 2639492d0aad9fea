import { afterAll, beforeAll, expect, it } from 'vitest';
import { crank, draw, skip } from '../../scripts/browser/hand-crank.ts';
import {
  type Capture,
  checkCapture,
  game as state,
  getCapture,
  writeCapture,
} from '../../src/engine/index.ts';
import { AUTOPILOT } from '../../src/game/autopilot/index.ts';
import { startHeadless } from '../../src/game/headless.ts';
import { loadout } from '../../src/game/state.ts';
import { useBrowser } from '../support/browser.ts';
import type { Game } from '../support/game.ts';

const open = useBrowser('nothing');
let capture: Capture;
let game: Game;

beforeAll(async () => {
  const playTo = await startHeadless({ seed: 'replay' }, AUTOPILOT);
  for (let step = 1800; loadout().picks.length === 0 && step < 10_000; step += 300) playTo(step);
  capture = getCapture()!;
  game = await (await open('dpr=0.25', { byHand: true })).ready();
});
afterAll(() => game.close());

const caption = () => game.page.getByRole('status', { name: 'Replay' });

/** It draws now and then, so that a view that touched the state would show. */
async function playToVerdict(hz: number): Promise<string | null> {
  while (!(await caption().getAttribute('data-outcome'))) {
    await game.page.evaluate((hz) => window.crank(5 * hz, 1000 / hz, false), hz);
    await crank(game.page, 1 / hz, hz);
  }
  return caption().textContent();
}

async function leave(): Promise<void> {
  await game.page.keyboard.press('Escape');
  await draw(game.page);
  expect([(await game.status()).phase, await caption().count()]).toEqual(['menu', 0]);
}

it('the run recorded in Node has kills and a card', () => {
  expect(state.kills).toBeGreaterThan(0);
  expect(capture.commands).not.toEqual([]);
});

it.each([30, 144])(
  'dropped on the title, it plays the same at %i Hz, and stores nothing',
  async (hz) => {
    const stored = await game.stored();
    await game.drop('<b>.json', await writeCapture(capture));
    expect(await caption().textContent()).toContain('Playing <b>.json');
    await game.page.keyboard.down('KeyA');
    expect(await playToVerdict(hz)).toContain(`Matches the capture to its end`);
    await game.page.keyboard.up('KeyA');
    expect(await game.hash()).toBe(capture.endHash);
    await leave();
    expect(await game.stored()).toEqual(stored);
    await game.expectHealthy('webgl2');
  },
);

it('a capture that does not match stops at its step, and says so', async () => {
  const track = capture.track.map((byte, at) => (at === 4 * 200 - 1 ? ~byte : byte));
  await game.drop('run.json', await writeCapture({ ...capture, track }));
  expect(await playToVerdict(60)).toContain('Differs at step 200');
  expect((await game.status()).simFrame).toBe(200);
  await leave();
});

it('its pause menu starts the replay again, and no run of the player’s', async () => {
  const stored = await game.stored();
  await game.drop('run.json', await writeCapture(capture));
  await caption().waitFor();
  await skip(game.page, 1);
  await game.page.evaluate(() => window.dispatchEvent(new Event('blur')));
  await game.press('Watch again');
  expect([(await game.status()).simFrame, await caption().count()]).toEqual([0, 1]);
  await leave();
  expect(await game.stored()).toEqual(stored);
});

it('it is refused while the Benchmark runs', async () => {
  await game.press('Benchmark');
  await game.press('Start');
  await game.drop('run.json', await writeCapture(capture));
  await expect.poll(() => game.notices()).toContain('Stop the benchmark first.');
  expect(await caption().count()).toBe(0);
  await game.press('Stop');
  await expect
    .poll(async () => {
      await game.page.evaluate(() => window.rush(1, 16));
      return game.button('Back').count();
    })
    .toBe(1);
  await game.press('Back');
});

it('another build’s capture is refused on the title', async () => {
  await game.drop('old.json', await writeCapture({ ...capture, build: 'older' }));
  await expect
    .poll(() => game.notices())
    .toContainEqual(expect.stringMatching(/^old.json: .*build older/));
  expect((await game.status()).phase).toBe('menu');
});

it('a run flown in the page is not replaced by a drop, and its saved capture matches in Node', async () => {
  const { page } = game;
  await game.startRun('by hand');
  await page.keyboard.down('KeyD');
  await skip(page, 3);
  await game.drop('run.json', await writeCapture(capture));
  await expect.poll(() => game.notices()).toContain('Quit to the title to play a capture.');
  await page.keyboard.down('Space');
  await skip(page, 3);

  const flown = await game.saveCapture(() => page.evaluate(() => window.starwake.saveCapture()));
  expect(flown.endHash).toBe(await game.hash());
  expect(checkCapture(flown)).toMatchObject({
    outcome: 'matched',
    step: (await game.status()).simFrame,
  });
});
