import type { Page } from 'playwright';
import { rush, skip } from '../../scripts/browser/hand-crank.ts';
import { HORDE_SECTOR } from '../../src/content/index.ts';
import { median } from '../lib/figures.ts';
import { openGame, requireStatus } from '../lib/game-page.ts';
import type { Row } from '../lib/row.ts';

const ENEMIES = 2000;
/** Saves that are not counted, as a run with such a crowd has made dozens. */
const WARM_UP = 12;
const SAVES_A_ROUND = 3;

/**
 * The ms from the event that saves the run until IndexedDB has been handed its copy, which it makes on
 * this thread. It is source text, so that no compiler adds to it.
 */
const TIME_SAVE = `new Promise((resolve, reject) => {
  const { commit } = IDBTransaction.prototype;
  IDBTransaction.prototype.commit = function () {
    commit.call(this);
    const ms = performance.now() - start;
    IDBTransaction.prototype.commit = commit;
    this.addEventListener('complete', () => resolve(ms));
  };
  setTimeout(() => reject(new Error('No snapshot was stored.')), 10_000);
  const start = performance.now();
  dispatchEvent(new Event('pagehide'));
})`;

/** Plays a moment of Horde, with its clock held where it wants so many enemies, and no death or cards. */
async function playInCrowd(page: Page, enemies: number): Promise<void> {
  const { to, seconds } = HORDE_SECTOR.crowd;
  await page.evaluate(
    (time) => {
      const { game, ship } = window.starwake.engine;
      Object.assign(game, { level: 300, xp: 0 });
      window.starwake.state.voyage().sectorTime = time;
      ship.hp = ship.hpMax = ship._base.hpMax = 1e9;
    },
    seconds * Math.cbrt(enemies / to),
  );
  await skip(page, 0.5);
}

export const SAVE: Row = {
  about: 'How long a save holds the main thread: the snapshot, the profile and the IndexedDB write',
  async run({ pages, report, rounds, things, span }) {
    const page = await openGame(pages, 'webgl2', 'mode=horde&quality=low&dpr=0.25');
    const count = (): Promise<number> => page.evaluate(() => window.starwake.status().enemies);
    await page.getByRole('button', { name: 'Launch' }).dispatchEvent('click');
    await rush(page, 0.1);
    while ((await count()) < things(ENEMIES)) {
      await playInCrowd(page, things(ENEMIES));
      await requireStatus(page, { phase: 'playing' });
    }
    const costs: number[] = [];
    for (let i = -span(WARM_UP); i < rounds * SAVES_A_ROUND; i++) {
      await playInCrowd(page, things(ENEMIES));
      const ms = await page.evaluate<number>(TIME_SAVE);
      if (i >= 0) costs.push(ms);
    }
    await requireStatus(page, { phase: 'playing' });
    report.atLeast('Enemies', await count(), things(ENEMIES));
    report.atMost('A save, median ms', median(costs), 10);
    report.note('The longest', Math.max(...costs));
  },
};
