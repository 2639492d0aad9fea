// Exceptions in a run that has been continued from a checkpoint. The tests share a page, so each
// leaves the ship in flight, or closes the page for the next to open another.

import { beforeEach, expect, it, onTestFinished } from 'vitest';
import { crank, draw } from '../../scripts/browser/hand-crank.ts';
import { SAMPLE_PROFILE, useBrowser, withProfile } from '../support/browser.ts';
import { showAfter } from '../support/frames.ts';
import type { Game } from '../support/game.ts';
import { countLit } from '../support/pixels.ts';

const open = useBrowser('nothing');
const MESSAGE = 'Something went wrong';

let game: Game;
let errorsBefore: number;

const newErrors = async () => (await game.status()).errors - errorsBefore;

async function expectFlight(): Promise<void> {
  const { simFrame, frame } = await game.status();
  await draw(game.page, 3);
  const status = await game.status();
  expect([status.phase, status.simFrame > simFrame, status.frame > frame]).toEqual([
    'playing',
    true,
    true,
  ]);
}

beforeEach(async () => {
  if (!game || game.page.isClosed()) {
    game = await open('noParticles&noBackground', {
      byHand: true,
      prepare: withProfile(SAMPLE_PROFILE),
    });
    await game.continueRun();
  }
  errorsBefore = (await game.status()).errors;
});

it.each(['blur', 'visibilitychange'])(
  '%s pauses, and the key that was held is let go',
  async (type) => {
    await game.page.keyboard.down('KeyD');
    await draw(game.page);
    const steering = () => game.page.evaluate(() => window.starwake.engine.playerInput.moveX);
    expect(await steering()).toBeGreaterThan(0);
    await game.page.evaluate((type) => {
      Object.defineProperty(document, 'hidden', { value: type !== 'blur', configurable: true });
      document.dispatchEvent(new Event(type, { bubbles: true }));
      Reflect.deleteProperty(document, 'hidden');
    }, type);
    expect((await game.saveCapture()).endHash).toBe(await game.hash());
    await game.press('Resume');
    await draw(game.page);
    expect(await steering()).toBe(0);
    await game.page.keyboard.up('KeyD');
  },
);

async function survivesFaultInView(): Promise<void> {
  await showAfter(game.page, 2);
  const lit = countLit(await game.picture(), 100);
  await game.page.evaluate(() => {
    const { world, ship } = window.starwake.engine;
    world.pickups.push({ kind: 'unheard of', x: ship.x + 700, y: ship.y });
  });
  await expectFlight();
  await expectFlight();
  expect(countLit(await game.picture(), 100)).toBeGreaterThan(lit / 2);
  expect(await newErrors()).toBe(1);
  expect(await game.notices()).toContainEqual(expect.stringContaining('Pause to save a capture'));

  await game.page.keyboard.press('Escape');
  await game.dialog(MESSAGE).waitFor();
  expect(await game.saveCapture()).toMatchObject({
    threw: false,
    runDef: { carry: { sector: 2 } },
  });
  await game.page.evaluate(() => void window.starwake.engine.world.pickups.pop());
  await game.press('Resume');
}

async function survivesFaultInRadar(): Promise<void> {
  await game.page.evaluate(`{
    const get = () => { throw new Error('no radar'); };
    Object.defineProperty(document.querySelector('.radar-ship'), 'style', { get, configurable: true });
    starwake.engine.ship.angle++;
    starwake.engine.ship.hp = 57;
  }`);
  await crank(game.page, 1 / 5, 5);
  expect(await game.page.locator('.vital-hull .vital-amount').textContent()).toBe('57');
  await expectFlight();
  expect(await newErrors()).toBe(2);
  await game.page.keyboard.press('Escape');
  await game.dialog('Paused').waitFor();
  await game.page.evaluate(`delete document.querySelector('.radar-ship').style`);
  await game.press('Resume');
}

it('faults in the view and the radar stop nothing else; each is logged once, and only the first is told', async () => {
  await survivesFaultInView();
  await survivesFaultInRadar();
});

/** Answers the fault's question, and waits for the run to be back at its last save. */
async function loadLastSave(): Promise<void> {
  const failed = await game.hash();
  await game.press('Load last save');
  await expect.poll(() => game.hash()).not.toBe(failed);
  await draw(game.page);
}

it('a fault in a pick of a card is told over the cards, and the last save has them again', async () => {
  await game.page.evaluate(() => window.starwake.state.choices().owedOffers.push('level'));
  await showAfter(game.page, 1);
  await game.page.evaluate(() => (window.starwake.state.choices().offers[0]!.id = 'unheard of'));
  await game.key('Digit1');
  expect(await game.dialog(MESSAGE).innerText()).toContain('unheard of');
  await loadLastSave();
  await showAfter(game.page, 1);
  await game.key('Digit1');
  await expectFlight();
});

it('a fault in a step holds the run, saves none of it, and offers the capture and the last save', async () => {
  await game.page.keyboard.press('Escape');
  await draw(game.page);
  const checkpoints = await game.checkpoints();
  await game.press('Resume');
  await game.page.evaluate(() => {
    const { ship } = window.starwake.engine;
    ship.x = window.starwake.state.voyage().salvage = NaN;
  });
  await draw(game.page, 2);
  expect(await game.dialog(MESSAGE).innerText()).toContain('not a finite number');
  expect([(await game.status()).phase, await newErrors()]).toEqual(['paused', 1]);
  expect((await game.saveCapture()).threw).toBe(true);

  await loadLastSave();
  expect(await game.checkpoints()).toEqual(checkpoints);
  await game.press('Resume');
  await expectFlight();
});

it('the results save the capture', async () => {
  onTestFinished(() => game.close());
  await game.doomShip();
  await showAfter(game.page, 1.5);
  await game.dialog('Ship lost').waitFor();
  expect((await game.saveCapture()).endHash).toBe(await game.hash());
});

it('a renderer that always throws is replaced a few times, and then the page says to reload', async () => {
  onTestFinished(() => game.close());
  await game.page.evaluate(`{
    const gl = WebGL2RenderingContext.prototype;
    gl.drawArrays = gl.drawElements = () => { throw new Error('no drawing'); };
    setInterval(() => starwake.status().backend && crank(1, 20, true), 50);
  }`);
  await game.dialog('Starwake lost its graphics').waitFor();
  expect(game.complaints.filter((text) => text.includes('no drawing'))).toHaveLength(1);
});
