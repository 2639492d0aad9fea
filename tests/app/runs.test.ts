import { afterEach, beforeAll, beforeEach, expect, it, vi } from 'vitest';
import { createLauncher } from '../../src/app/play/launcher.ts';
import { Runs } from '../../src/app/play/runs.ts';
import { shareEngineFlags } from '../../src/app/play/settings.ts';
import {
  endGame,
  game,
  initPhysics,
  loadSkipRewardAnimations,
  setRules,
  setSkipRewardAnimations,
  startNewGame,
} from '../../src/engine/index.ts';
import { dailySeed } from '../../src/game/content/modes.ts';
import { STARWAKE } from '../../src/game/rules.ts';
import { packCarry } from '../../src/game/run/carry.ts';
import { MAX_SAVED_RUNS, savedRuns } from '../../src/ui/profile/progress.ts';
import { stubStorage } from '../support/storage.ts';
import { openTab } from '../ui/tab.ts';

function loadPage() {
  endGame();
  const { store, told } = openTab();
  const runs = new Runs(store, (news) => told.push(news));
  const launcher = createLauncher({ autoplay: false, diag: false }, store, runs);
  launcher.ready();
  return {
    store,
    told,
    runs,
    launcher,
    saved: () => savedRuns(store.profile),
    resume: () => launcher.resume(savedRuns(store.profile)[0]!.id),
    finishSector(salvage: number) {
      game.salvage += salvage;
      startNewGame({ ...game.runDef, carry: packCarry() });
      runs.watch();
    },
    end(phase: 'dead' | 'won', salvage: number) {
      game.salvage += salvage;
      game.phase = phase;
      runs.watch();
    },
  };
}

let page: ReturnType<typeof loadPage>;

beforeAll(async () => {
  await initPhysics();
  setRules(STARWAKE);
});
beforeEach(() => {
  stubStorage();
  page = loadPage();
  page.launcher.launch();
});
afterEach(() => vi.unstubAllGlobals());

it.each([
  ['dead', 0],
  ['won', 1],
] as const)(
  'a run that ends %s loses its checkpoint, and is banked and counted once',
  (phase, wins) => {
    page.finishSector(40);
    expect(page.saved()).toMatchObject([{ saved: { sector: 2 } }]);
    page.end(phase, 25.9);
    page.runs.bank();
    page.launcher.quit();
    page.runs.watch();

    page = loadPage();
    expect(page.saved()).toEqual([]);
    expect(page.store.profile).toMatchObject({
      salvage: 65,
      records: { standard: { runs: 1, wins, sector: 2 } },
    });
    expect(page.store.profile.found).toContain('pulse');
  },
);

it('a sector that is flown again after a reload pays only for doing better', () => {
  page.finishSector(40);
  game.salvage += 30;
  page.runs.bank();

  page = loadPage();
  page.resume();
  expect([game.sector, game.salvage, page.store.profile.salvage]).toEqual([2, 40, 70]);
  page.end('dead', 50);
  expect(page.store.profile).toMatchObject({ salvage: 90, records: { standard: { runs: 1 } } });
});

it('quitting or restarting banks what was earned', () => {
  game.salvage = 12;
  page.launcher.start();
  game.salvage = 5;
  page.launcher.quit();
  expect(page.store.profile.salvage).toBe(17);
});

it('a new run leaves a saved one alone, even when it ends', () => {
  page.finishSector(10);
  const before = page.saved();
  page.launcher.launch('hard');
  page.finishSector(10);
  expect(page.saved()).toHaveLength(2);
  page.end('dead', 0);
  expect(page.saved()).toEqual(before);
});

it('the player is told when the oldest saved run makes way', () => {
  for (let i = 0; i <= MAX_SAVED_RUNS; i++) {
    expect(page.told).toEqual([]);
    page.launcher.launch();
    page.finishSector(0);
  }
  expect([page.saved().length, page.told]).toEqual([
    MAX_SAVED_RUNS,
    [expect.stringContaining('oldest')],
  ]);
});

it('a run that two tabs continue is paid once, and stays over once it has ended in either', () => {
  page.finishSector(40);
  const other = loadPage();
  other.resume();
  other.end('dead', 20);

  page.resume();
  page.finishSector(15);
  expect([page.store.profile.salvage, page.saved()]).toEqual([60, []]);
});

it('a run that the player did not start is not recorded', () => {
  startNewGame({ seed: 'from the console' });
  page.runs.watch();
  page.end('won', 500);
  expect(page.store.profile).toMatchObject({ salvage: 0, records: { standard: { wins: 0 } } });
});

it('the game speed applies at once, and again in each sector', () => {
  page.store.update(({ settings }) => (settings.gameSpeed = 0.75));
  expect(game.timeDilation).toBe(0.75);
  page.finishSector(0);
  expect(game.timeDilation).toBe(0.75);
});

it('flying again keeps the mode, and the daily run has the day’s seed', () => {
  vi.setSystemTime('2031-05-06T23:59:00Z');
  page.launcher.launch('daily');
  page.launcher.start();
  expect(game.runDef).toEqual({ seed: dailySeed(new Date()), hull: 'kestrel', mode: 'daily' });
  vi.useRealTimers();
});

it('the engine’s own stored flag and the profile’s setting are one choice', () => {
  setSkipRewardAnimations(true);
  shareEngineFlags(page.store);
  expect(page.store.profile.settings.skipRewardAnimations).toBe(true);
  page.store.update(({ settings }) => (settings.skipRewardAnimations = false));
  expect(loadSkipRewardAnimations()).toBe(false);
});

it('after the rules have thrown, a death leaves the checkpoint, and the sector can be flown again', () => {
  page.finishSector(30);
  const saved = structuredClone(page.saved());
  const retry = page.runs.distrust()!;
  page.end('dead', 0);
  expect(page.saved()).toEqual(saved);

  retry();
  expect([game.sector, game.salvage]).toEqual([2, 30]);
  page.end('dead', 0);
  expect(page.saved()).toEqual([]);
});

it('a count that is no number reaches neither the profile nor the checkpoint', () => {
  page.finishSector(30);
  const profile = structuredClone(page.store.profile);
  page.finishSector(NaN);
  page.launcher.quit();
  expect(loadPage().store.profile).toEqual(profile);
});
