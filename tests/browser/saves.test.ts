// One player's browser, whose page is closed or crashes again and again.

import { readFileSync } from 'node:fs';
import { afterAll, beforeAll, describe, expect, it, vi } from 'vitest';
import { draw, skip, takeOverFrames } from '../../scripts/browser/hand-crank.ts';
import { PLAIN, useBrowser, withProfile } from '../support/browser.ts';
import { showFrame } from '../support/frames.ts';
import { Game } from '../support/game.ts';
import { meetBoss } from '../support/late-run.ts';

const open = useBrowser('nothing');
const OLD_PROFILE = readFileSync('tests/ui/fixtures/profile-1-late-runs.json', 'utf8');

let game: Game;
let url: string;

beforeAll(async () => {
  game = await open(`renderer=webgl2&${PLAIN}&mode=horde&seed=saves`, {
    byHand: true,
    prepare: withProfile(OLD_PROFILE),
  });
  url = game.page.url();
  await game.ready();
});
afterAll(() => game.close());

async function openTab(): Promise<Game> {
  const tab = new Game(await game.page.context().newPage());
  await takeOverFrames(tab.page);
  await tab.page.goto(url);
  return tab;
}

/** The stamps of the stored snapshots. With `spoil`, it first takes a part out of each. */
function snapshotStamps(spoil = false): Promise<string[]> {
  return game.page.evaluate(`new Promise((resolve) => {
    indexedDB.open('starwake').onsuccess = ({ target: { result: database } }) => {
      const stamps = [];
      const transaction = database.transaction('snapshots', 'readwrite');
      transaction.objectStore('snapshots').openCursor().onsuccess = ({ target: { result: cursor } }) => {
        if (!cursor) return;
        const entry = cursor.value;
        stamps.push(entry.stamp);
        if (${spoil} && entry.snapshot.parts.delete('core')) cursor.update(entry);
        cursor.continue();
      };
      transaction.oncomplete = () => resolve(stamps);
    };
  })`);
}

async function untilStored(): Promise<void> {
  const [latest] = await game.checkpoints();
  await expect.poll(() => snapshotStamps()).toContain(latest!.stamps[0]);
}

const moment = async () => ({ hash: await game.hash(), step: (await game.status()).simFrame });

const ENDINGS = {
  closed: () => game.page.close(),
  async crashed() {
    await untilStored();
    const devtools = await game.page.context().newCDPSession(game.page);
    const crash = game.page.waitForEvent('crash');
    // A page that has crashed never answers.
    devtools.send('Page.crash').catch(() => {});
    await crash;
    await game.page.close();
  },
};

/** Ends the page, continues in a new one, and expects that moment and that screen. */
async function comeBack(ending: keyof typeof ENDINGS, expected: object, screen: string) {
  expect(game.complaints).toEqual([]);
  await ENDINGS[ending]();
  game = await openTab();
  await game.resume();
  await draw(game.page);
  expect([await moment(), await game.notices()]).toEqual([expected, []]);
  expect(await game.dialog(screen).isVisible()).toBe(true);
}

/** Keeps the ship alive, and too high in level for cards. */
const shelter = () =>
  game.page.evaluate(() => {
    const { game: run, ship } = window.starwake.engine;
    run.level = 300;
    ship.hp = ship.hpMax = ship._base.hpMax = 1e6;
  });

function testFlight(): void {
  it('closed, it goes on from that moment', async () => {
    await skip(game.page, 2);
    await comeBack('closed', await moment(), 'Paused');
  });

  it('crashed, it goes on from the last of the saves that come every 10 s', async () => {
    const { step } = await moment();
    await game.press('Resume');
    await expect
      .poll(() =>
        skip(game.page, 2)
          .then(moment)
          .then((now) => now.step),
      )
      .toBeGreaterThan(step + 600);
    await draw(game.page);
    const saved = await moment();
    await skip(game.page, 1);
    await draw(game.page);
    await comeBack('crashed', saved, 'Paused');
  });
}

describe('in flight in Horde', () => {
  beforeAll(async () => {
    await game.press('New run');
    await vi.waitFor(async () => expect(await snapshotStamps()).toHaveLength(1), 60_000);
    await shelter();
  });
  testFlight();
});

describe('on a card screen', () => {
  const cards = () => game.dialog('Level up').locator('.card-name').allTextContents();
  beforeAll(async () => {
    await game.press('Resume');
    await game.page.evaluate(() => window.starwake.state.choices().owedOffers.push('level'));
    await draw(game.page, 2);
  });

  it.each(['closed', 'crashed'] as const)(
    '%s, it keeps the hand that was rerolled',
    async (ending) => {
      await game.press(/^Reroll/);
      await showFrame(game.page);
      const hand = await cards();
      await comeBack(ending, await moment(), 'Level up');
      expect(await cards()).toEqual(hand);
    },
  );
});

describe('in the arena of a run that 0.1.0 saved', () => {
  beforeAll(async () => {
    await game.page.evaluate(() => window.starwake.engine.endGame());
    await draw(game.page);
    await game.press('Modes');
    await game.resume(
      game.page.getByRole('group', { name: 'Hard · Sector 3' }).getByText('Continue'),
    );
    await draw(game.page);
    await game.press('Resume');
    await shelter();
    await game.page.evaluate(() => void (window.starwake.engine.ship.weapons.length = 0));
    await meetBoss(game.page);
    await skip(game.page, 0.2);
  });
  testFlight();

  it('the boss is still sealed in', async () => {
    expect(await game.page.evaluate(() => window.starwake.engine.game.sealedArena)).toBe(true);
  });
});

it('a second tab with a damaged snapshot loses only its place, and the two pay nothing twice', async () => {
  const first = game;
  const standing = (tab: Game) =>
    tab.page.evaluate(() => {
      const { engine, state } = window.starwake;
      const { sector, time, kills, salvage, picks } = {
        ...engine.game,
        ...state.voyage(),
        ...state.loadout(),
      };
      return { sector, time, kills, salvage, picks };
    });
  await snapshotStamps(true);
  const second = await openTab();
  await second.resume();
  await draw(second.page);
  expect(await standing(second)).toEqual(await standing(first));
  expect(await second.notices()).toEqual([expect.stringMatching(/damaged.*lost your place/)]);

  const before = await first.profile();
  for (const [tab, earned] of [
    [first, 100],
    [second, 130],
  ] as const) {
    await tab.press('Resume');
    await tab.page.evaluate(
      (amount) => void (window.starwake.state.voyage().salvage += amount),
      earned,
    );
    await tab.doomShip();
    await draw(tab.page, 2);
    await expect.poll(async () => (await second.profile()).salvage).toBe(before.salvage + earned);
  }
  expect((await second.profile()).records.hard!.runs).toBe(before.records.hard!.runs);
  // Only the Horde run's is left.
  await expect.poll(() => snapshotStamps()).toHaveLength(1);
});
