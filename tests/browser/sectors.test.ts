import type { Page } from 'playwright';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { skip } from '../../scripts/browser/hand-crank.ts';
import {
  ARTIFACTS,
  FORKS,
  MISSIONS,
  PRIZES,
  STAT_CARDS,
  WEAPONS,
  WHEEL_SLOTS,
} from '../../src/content/index.ts';
import { PLAIN, useBrowser } from '../support/browser.ts';
import { showAfter, showFrame } from '../support/frames.ts';
import type { Game } from '../support/game.ts';
import { HANDS, STAND_IN_PAD } from '../support/hands.ts';
import { partsUnderMarkers } from '../support/hud-cover.ts';
import { AWKWARD_SEED, crowdHud, enterLateSector, meetBoss } from '../support/late-run.ts';
import { axeFaults, layoutFaults, PHONE } from '../support/layout.ts';

const open = useBrowser('nothing');
let game: Game;
let page: Page;

beforeAll(async () => {
  game = await open(`renderer=webgl2&${PLAIN}&noPostFx`, {
    byHand: true,
    hasTouch: true,
    viewport: PHONE,
    prepare: (tab) => tab.addInitScript(STAND_IN_PAD),
  });
  ({ page } = await game.ready());
});
afterAll(() => game.close());

const hud = () => page.getByRole('region', { name: 'Flight status' });

function wordiest(type: string, table: Record<string, { description: string }>, count: number) {
  return Object.entries(table)
    .toSorted(([, a], [, b]) => b.description.length - a.description.length)
    .slice(0, count)
    .map(([id]) => ({ type, id, rarity: 'epic' }));
}

async function expectTidyScreen(): Promise<void> {
  expect(await layoutFaults(page)).toEqual([]);
  expect(await axeFaults(page)).toEqual([]);
  await game.expectHealthy('webgl2');
}

async function flyIntoPortal(): Promise<void> {
  await page.evaluate(() => {
    const { engine } = window.starwake;
    engine.startNewGame({ seed: 'sectors' });
    engine.game.mission!.status = 'won';
    engine.game.portal = { x: engine.ship.x + 150, y: engine.ship.y, charge: 0 };
  });
  await showFrame(page);
  await hud().getByText('Take the portal, or stay for more').waitFor();
  await page.keyboard.down('KeyD');
  const hasEntered = () => page.evaluate(() => window.starwake.engine.game.portal!.charge > 0);
  for (let i = 0; i < 30 && !(await hasEntered()); i++) await skip(page, 0.1);
  await page.keyboard.up('KeyD');
  await skip(page, 2);
  await showFrame(page);
}

it.each(Object.keys(HANDS))(
  'after the portal, the %s looks at the build, picks an artifact and a mission, and sector 2 begins',
  async (device) => {
    const hands = HANDS[device]!(page);
    const second = (name: string) => game.dialog(name).locator('.card').nth(1);
    await flyIntoPortal();
    const artifact = await second('Sector cleared').getAttribute('aria-label');
    await hands.press(game.button('Build'));
    await page.getByRole('region', { name: 'The build' }).getByText('Captive Sun').waitFor();
    expect(await second('Sector cleared').isVisible()).toBe(false);
    await hands.press(game.button('Back to the cards'));
    await hands.press(second('Sector cleared'));
    await showFrame(page);
    const mission = await second('Briefing').getAttribute('aria-label');
    await hands.press(second('Briefing'));
    await showFrame(page);

    const type = await page.evaluate(() => window.starwake.engine.game.mission!.type);
    expect(MISSIONS[type].name).toBe(mission);
    await hud().getByText(`Sector 2 of 5 · ${mission}`).waitFor();
    await hud().getByText('Sector 2/5').waitFor();
    await hud().getByRole('img', { name: artifact!, exact: true }).waitFor();
    await game.expectHealthy('webgl2');
  },
);

it('the wheel turns to its prize, or shows it at once under reduced motion', async () => {
  const slot = WHEEL_SLOTS.indexOf('jackpot');
  const spin = async (): Promise<void> => {
    await page.evaluate((stop) => {
      const { engine } = window.starwake;
      engine.startNewGame({ seed: 'wheel' });
      engine.game.wheel = { slot: stop, age: 0, isPaid: false };
    }, slot);
    await showFrame(page);
  };
  const caption = () => hud().locator('.wheel-name').textContent();
  const topmost = () =>
    page.locator('.wheel-slot svg').evaluateAll((icons) => {
      const tops = icons
        .map((icon) => icon.getBoundingClientRect())
        .map((box) => box.top + box.bottom);
      return tops.indexOf(Math.min(...tops));
    });

  await spin();
  expect(await caption()).toBe('Fortune');
  await skip(page, 2.7);
  await showFrame(page);
  expect([await caption(), await topmost()]).toEqual([PRIZES.jackpot.name, slot]);

  await page.emulateMedia({ reducedMotion: 'reduce' });
  await showFrame(page);
  await spin();
  expect([await caption(), await topmost()]).toEqual([PRIZES.jackpot.name, slot]);
  await page.emulateMedia({ reducedMotion: null });
});

it('the HUD touches the DOM only when a value changes', async () => {
  await enterLateSector(page, 3);
  await crowdHud(page);
  const changesIn = (frameMs: number) =>
    hud().evaluate(async (element, ms) => {
      let changes = 0;
      const observer = new MutationObserver((records) => (changes += records.length));
      observer.observe(element, {
        subtree: true,
        childList: true,
        attributes: true,
        characterData: true,
      });
      await window.crank(2, ms, true);
      observer.disconnect();
      return changes;
    }, frameMs);
  expect(await changesIn(50)).toBeGreaterThan(0);
  expect(await changesIn(0)).toBe(0);
});

it('the HUD stays within the room that the edge markers leave for it', async () => {
  await enterLateSector(page, 4, [{ type: 'holdout', reward: 'refit' }]);
  await page.keyboard.press('Digit1');
  await page.evaluate(() => {
    Object.assign(window.starwake.engine.game, { killStreak: 12_345, killStreakTimer: 2 });
  });
  await showFrame(page);
  expect(await partsUnderMarkers(page)).toEqual([]);
});

describe('at its fullest, nothing clips, overlaps or troubles axe', { tags: 'long' }, () => {
  it('in the briefing, the HUD of a mission, and the pause menu under a notice', async () => {
    await enterLateSector(page, 4, [
      { type: 'holdout', reward: 'refit' },
      { type: 'infiltrate', reward: 'secondChances' },
    ]);
    await expectTidyScreen();
    await page.keyboard.press('Digit1');
    await crowdHud(page);
    await hud().getByText('Fly to the station').waitFor();
    await expectTidyScreen();
    await page.keyboard.press('Escape');
    await showFrame(page);
    await game.dialog('Paused').getByText('Reward: Refit').waitFor();
    await game.drop('notes.txt', 'Not a profile, which a notice says');
    await expect.poll(() => game.notices()).toHaveLength(1);
    await expectTidyScreen();
    await page.locator('.toast').evaluateAll((toasts) => toasts.forEach((toast) => toast.remove()));
  });

  it.each([
    ['level', wordiest('weapon', WEAPONS, 3)],
    ['level', wordiest('stat', STAT_CARDS, 3)],
    ['fork', wordiest('fork', FORKS, 2)],
    ['sectorEnd', wordiest('artifact', ARTIFACTS, 3)],
    ['goldenStar', wordiest('prize', PRIZES, 2)],
  ] as const)('in the cards of %s', async (offerSource, offers) => {
    await page.evaluate(
      (choice) => {
        const { engine } = window.starwake;
        engine.startNewGame({ seed: 'cards' });
        Object.assign(window.starwake.state.choices(), choice);
        Object.assign(engine.game, { phase: 'levelup', rerolls: 12, banishes: 10 });
      },
      { offerSource, offers },
    );
    await showFrame(page);
    expect(await page.locator('.level-up .card').count()).toBe(offers.length);
    await expectTidyScreen();
  });

  it('in the revive, and the results of a death by a hazard', async () => {
    await enterLateSector(page, 3);
    await page.evaluate(() => {
      const { game: run, ship } = window.starwake.engine;
      window.starwake.state.loadout().artifacts = [];
      run.lastHurtBy = 'flare';
      ship.hp = 0;
    });
    await showFrame(page);
    await expectTidyScreen();
    await game.dialog('Hull lost').getByRole('button', { name: 'Give up' }).click();
    await showAfter(page, 1.2);
    await game.dialog('Ship lost').getByText('Killed by Solar Flare').waitFor();
    await expectTidyScreen();
  });

  it('in the last fight, in overtime, and in the results of winning it', async () => {
    await enterLateSector(page, 5);
    await meetBoss(page);
    await page.evaluate(() => {
      const { game: run } = window.starwake.engine;
      window.starwake.state.voyage().missionTimer = 0;
      run.wheel = { slot: 6, age: 2.7, isPaid: true };
    });
    await crowdHud(page);
    await hud().getByText('Overtime').waitFor();
    await expectTidyScreen();

    await page.evaluate(() => {
      for (const enemy of window.starwake.engine.world.enemies) enemy.hp = 0;
    });
    await skip(page, 5);
    await showAfter(page, 0.5);
    const results = game.dialog('Victory');
    await results.getByRole('img', { name: /^Over 12:0\d: Enemies peak [\d,]+, Level/ }).waitFor();
    expect(await results.locator('.damage').allTextContents()).toEqual(
      expect.arrayContaining(['Arc Pylons73.2K', 'Flying junk51.2K', 'Jellyfish35.9K']),
    );
    await results.getByText(AWKWARD_SEED).waitFor();
    await expectTidyScreen();
    await page.keyboard.press('Enter');
    expect(await page.evaluate(() => window.starwake.state.voyage().sector)).toBe(1);
  });
});
