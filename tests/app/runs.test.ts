import { afterEach, beforeAll, beforeEach, expect, it, vi } from 'vitest';
import { loadSave } from '../../src/app/play/load-save.ts';
import { shareEngineFlags } from '../../src/app/play/settings.ts';
import { dailySeed } from '../../src/content/index.ts';
import {
  game,
  getCapture,
  hashState,
  initPhysics,
  isReplaying,
  loadSkipRewardAnimations,
  playCapture,
  saveState,
  sendCommand,
  setPaused,
  setRules,
  setSkipRewardAnimations,
  ship,
  startNewGame,
  world,
} from '../../src/engine/index.ts';
import { buyHull, priceOf } from '../../src/game/career/hulls.ts';
import { dailyRecordOf } from '../../src/game/career/records.ts';
import { MAX_SAVED_RUNS, recordRun } from '../../src/game/career/runs.ts';
import { ANSWER_REVIVE } from '../../src/game/combat/ship-death.ts';
import { spawnEnemy } from '../../src/game/horde/roster.ts';
import { STARWAKE } from '../../src/game/rules.ts';
import { voyage } from '../../src/game/state.ts';
import { freshProfile } from '../../src/ui/profile/format.ts';
import { importProfile } from '../../src/ui/profile/transfer.ts';
import { stubStorage } from '../support/storage.ts';
import { openTab } from '../ui/tab.ts';
import { answered, loadPage } from './page.ts';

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
    page.runs.save();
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

const savedSteps = () => page.saved()[0]!.saved.runDef.carry!.steps;

it.each(['standard', 'horde'] as const)('a %s run is saved every 10 s, and when paused', (mode) => {
  page.launcher.launch(mode);
  page.fly(9.5);
  expect(savedSteps()).toBe(0);
  page.fly(1);
  expect(savedSteps()).toBe(600);
  setPaused(true);
  page.runs.watch();
  expect(savedSteps()).toBe(game._simFrame);
});

it('in a great crowd it is saved less often', () => {
  for (let i = 0; i < 6000; i++) spawnEnemy('mite', 900, i);
  const savedAt = (seconds: number) => {
    game._simFrame = 60 * (game.time = seconds);
    page.runs.watch();
    return savedSteps() / 60;
  };
  expect([savedAt(19), savedAt(20)]).toEqual([0, 20]);
});

it('quitting does not give a spent revive back', async () => {
  ship.hp = 0;
  page.fly(1);
  sendCommand(ANSWER_REVIVE, 1);
  page.launcher.quit();
  page = loadPage();
  await page.resume();
  expect([game.phase, ship.deathDefiance]).toEqual(['paused', 0]);
});

it('a run that is continued is paid only for what it earns after', async () => {
  page.finishSector(40);
  page.launcher.quit();
  page = loadPage();
  await page.resume();
  expect([voyage().sector, voyage().salvage, page.store.profile.salvage]).toEqual([2, 40, 40]);
  page.end('dead', 50);
  expect(page.store.profile).toMatchObject({ salvage: 90, records: { standard: { runs: 1 } } });
});

it('Restart asks, and only a yes ends the run and banks it', async () => {
  const [before, [saved]] = [game, page.saved()];
  voyage().salvage = 12;
  page.answer = false;
  page.launcher.start();
  await answered();
  expect([page.asked, game === before]).toEqual([['Restart the run?'], true]);

  page.answer = true;
  page.launcher.start();
  await answered();
  voyage().salvage = 5;
  page.launcher.quit();
  expect([page.store.profile.salvage, page.saved().length]).toEqual([17, 1]);
  expect(page.saved()[0]!.id).not.toBe(saved!.id);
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

it('an eleventh run starts only if the player gives up the oldest', async () => {
  for (let i = 1; i < MAX_SAVED_RUNS; i++) page.launcher.launch();
  page.launcher.quit();
  const ids = () => page.saved().map(({ id }) => id);
  const ten = ids();
  page.answer = false;
  page.launcher.launch();
  await answered();
  expect([page.asked, ids(), game.phase]).toEqual([['Discard the oldest run?'], ten, 'menu']);

  page.answer = true;
  page.launcher.launch();
  await answered();
  expect([ids().slice(1), game.phase]).toEqual([ten.slice(0, -1), 'playing']);
});

it('a run that two tabs continue is paid once, and stays over once it has ended in either', async () => {
  page.finishSector(40);
  page.launcher.quit();
  await page.resume();
  const other = openTab().store;
  const { id, saved } = page.saved()[0]!;
  const figures = { salvage: 60, sector: 2, kills: 0, seconds: 0, score: 0, found: [], gauges: {} };
  other.update((career) =>
    recordRun(career, { ...figures, id, runDef: saved.runDef, outcome: 'died' }),
  );

  page.finishSector(15);
  expect([page.store.profile.salvage, page.saved()]).toEqual([60, []]);
  expect(page.told).toEqual([expect.stringContaining('no longer being saved')]);
});

it('an import ends the paused run, which stays with the profile that is kept aside', async () => {
  voyage().salvage = 30;
  page.fly(0.5);
  setPaused(true);
  page.runs.watch();
  await importProfile(page, 'new.json', { profile: freshProfile() });
  page.runs.save();
  expect([game.phase, loadPage().store.profile]).toEqual(['menu', freshProfile()]);
  expect(JSON.parse(page.store.listKept()[0]!)).toMatchObject({
    salvage: 30,
    runs: [{ paid: 30 }],
  });
});

it('an import in another tab takes nothing from the run in this one', () => {
  openTab().store.replace(freshProfile());
  page.finishSector(30);
  page.end('won', 500);
  expect(loadPage().store.profile).toEqual(freshProfile());
  expect(page.told).toEqual([expect.stringContaining('no longer being saved')]);
});

it('a locked hull from the URL makes a test flight, and a purchase beside it is stored', () => {
  page.end('dead', 5000);
  page = loadPage('halo');
  page.launcher.launch();
  page.end('dead', 700);
  page.launcher.quit();
  page.store.update((profile) => buyHull(profile, 'anvil'));
  expect(page.told).toEqual([expect.stringContaining('Halo is locked')]);
  expect(loadPage().store.profile).toMatchObject({
    salvage: 5000 - priceOf('anvil'),
    unlocked: ['anvil'],
    records: { standard: { runs: 1 } },
  });
});

it('a replay’s menus start no run', () => {
  page.fly(1);
  const capture = getCapture()!;
  page.launcher.quit();
  const profile = structuredClone(page.store.profile);
  playCapture(capture);
  page.launcher.start();
  expect([game.phase, isReplaying(), page.store.profile]).toEqual(['menu', false, profile]);
});

it('the daily bests are one day’s, and an older run does not disturb them', async () => {
  vi.setSystemTime('2031-05-06T12:00:00Z');
  page.launcher.launch('daily');
  vi.setSystemTime('2031-05-07T12:00:00Z');
  const today = () => dailyRecordOf(page.store.profile, dailySeed(new Date()));
  expect(today().runs).toBe(0);
  page.launcher.launch('daily');
  game.kills = 5;
  page.end('dead', 0);
  await page.resume();
  game.kills = 900;
  page.end('dead', 0);
  expect([today().kills, page.store.profile.records.daily!.kills]).toEqual([5, 900]);
  vi.useRealTimers();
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
  page.end('dead', 0);
  page.launcher.start();
  expect(game.runDef).toMatchObject({
    seed: dailySeed(new Date()),
    hull: 'kestrel',
    mode: 'daily',
  });
  vi.useRealTimers();
});

it('the engine’s own stored flag and the profile’s setting are one choice', () => {
  setSkipRewardAnimations(true);
  shareEngineFlags(page.store);
  expect(page.store.profile.settings.skipRewardAnimations).toBe(true);
  page.store.update(({ settings }) => (settings.skipRewardAnimations = false));
  expect(loadSkipRewardAnimations()).toBe(false);
});

it('after the rules have thrown, nothing more is saved, and the last save can be loaded', async () => {
  page.finishSector(30);
  const saved = structuredClone(page.saved());
  const goBack = page.runs.abandon()!;
  page.end('dead', 9);
  page.runs.save();
  expect(page.saved()).toEqual(saved);

  await goBack();
  expect([voyage().sector, voyage().salvage]).toEqual([2, 30]);
  page.end('dead', 0);
  expect(page.saved()).toEqual([]);
});

it('the last save is the exact moment; after two faults from it, the sector is laid out afresh', async () => {
  page.fly(1);
  page.runs.save();
  const hash = hashState();
  page.fly(0.5);
  await page.runs.abandon()!();
  expect([hashState(), game.phase, page.told]).toEqual([hash, 'paused', []]);

  await page.runs.abandon()!();
  expect(hashState()).not.toBe(hash);
  expect([game._simFrame, page.told]).toEqual([
    savedSteps(),
    [expect.stringContaining('lost your place')],
  ]);
});

it('after an update, a run goes on from its checkpoint, and the player is told why', () => {
  page.fly(1);
  page.runs.save();
  const { time } = game;
  const loss = loadSave(page.saved()[0]!.saved.runDef, { ...saveState(), build: 'older' });
  expect([game.time, world.enemies, loss]).toEqual([time, [], expect.stringContaining('updated')]);
});

it('a run that is launched while a save is loading stays', async () => {
  const loading = page.resume();
  page.launcher.launch('hard');
  await loading;
  expect([game.runDef.mode, game.phase]).toEqual(['hard', 'playing']);
});

it('a count that is no number reaches neither the profile nor the checkpoint', () => {
  page.finishSector(30);
  const profile = structuredClone(page.store.profile);
  page.finishSector(NaN);
  page.launcher.quit();
  expect(loadPage().store.profile).toEqual(profile);
});
