import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { afterEach, beforeAll, beforeEach, describe, expect, it, vi } from 'vitest';
import { keepFeatsAwarded } from '../../src/app/play/keep-progress.ts';
import { createLauncher } from '../../src/app/play/launcher.ts';
import { readRunLink, writeRunLink } from '../../src/app/play/run-link.ts';
import { Runs } from '../../src/app/play/runs.ts';
import { FEATS, LOCKABLE } from '../../src/content/index.ts';
import {
  game,
  getCapture,
  hashState,
  initPhysics,
  playCapture,
  setRules,
  startNewGame,
} from '../../src/engine/index.ts';
import { dailyMutators } from '../../src/game/career/define-run.ts';
import { resultOf } from '../../src/game/career/result.ts';
import { MAX_SAVED_RUNS } from '../../src/game/career/runs.ts';
import { simulateCareer } from '../../src/game/career/simulate.ts';
import { tally } from '../../src/game/progress/tally.ts';
import { STARWAKE } from '../../src/game/rules.ts';
import { packCheckpoint } from '../../src/game/run/midway.ts';
import { watchFeats } from '../../src/ui/hud/feat-news.ts';
import { freshProfile, parseProfile } from '../../src/ui/profile/format.ts';
import { ProfileStore } from '../../src/ui/profile/store.ts';
import { stubStorage } from '../support/storage.ts';
import { loadPage } from './page.ts';

const KEY = 'starwake.profile';
const OLD_PROFILE = readFileSync('tests/ui/fixtures/profile-1.json', 'utf8');

let page: ReturnType<typeof loadPage>;

beforeAll(async () => {
  await initPhysics();
  setRules(STARWAKE);
});
beforeEach(() => {
  stubStorage();
  page = loadPage();
});
afterEach(() => vi.unstubAllGlobals());

function killEnough(): void {
  game.kills = FEATS.pestControl.goal;
  page.fly(1.1);
}

describe('a feat', () => {
  it('is stored and announced within a second, once, and unlocks from the next run on', async () => {
    page.launcher.launch();
    const nextNews = watchFeats(page.launcher);
    expect(nextNews(false)).toBeUndefined();
    killEnough();
    const titles = [false, true, true].map((hasRoom) => nextNews(hasRoom)?.title);
    expect(titles).toEqual([undefined, 'Feat: Pest Control', undefined]);
    expect(game.runDef.unlocked).toEqual([]);

    // The page is lost with no chance to save.
    page = loadPage();
    await page.resume();
    expect(watchFeats(page.launcher)(true)).toBeUndefined();
    expect(page.runs.own!.feats).toEqual(['pestControl']);
    page.launcher.launch();
    expect(game.runDef.unlocked).toEqual([FEATS.pestControl.reward]);
  });

  it('counts a run once toward a total, through a quit, a crash and a second tab', async () => {
    const ramTo = (rams: number) => {
      game.rams = rams;
      page.fly(0.1);
      page.runs.save();
    };
    page.launcher.launch();
    ramTo(30);
    const other = loadPage();
    page = loadPage();
    await page.resume();
    ramTo(50);
    page.launcher.quit();
    page = other;
    await page.resume();
    ramTo(45);
    expect(page.store.profile.totals.rams).toBe(50);
    page.launcher.launch();
    ramTo(7);
    expect(page.store.profile).toMatchObject({ totals: { rams: 57 }, bests: { rams: 50 } });
  });

  it('is not earned by a replay, or on a page that only demonstrates', () => {
    page.launcher.launch();
    page.fly(1.5);
    const capture = getCapture()!;
    page.runs.leave();
    playCapture(capture);
    game.kills = FEATS.pestControl.goal;
    page.fly(0.2);
    page.runs.save();
    expect([tally().best.kills, page.store.profile.feats]).toEqual([game.kills, []]);

    localStorage.setItem(
      KEY,
      JSON.stringify({ ...freshProfile(), ladder: { kestrel: 4 }, rung: 5 }),
    );
    const store = new ProfileStore(page.notify);
    const runs = new Runs(store, page.notify);
    const launcher = createLauncher(
      { autoplay: true, diag: false, seed: 's' },
      store,
      runs,
      page.ask,
    );
    launcher.ready();
    launcher.launch();
    expect(game.runDef).toEqual({ seed: 's', hull: 'kestrel', mode: 'standard' });
    killEnough();
    runs.save();
    expect([store.profile.feats, runs.own]).toEqual([[], undefined]);
  });

  it('can be paced from results alone', () => {
    page.launcher.launch();
    const result = { ...resultOf(), salvage: 100, gauges: { loops: FEATS.kindling.goal / 2 } };
    expect(simulateCareer([result, result, result])).toEqual([
      { feats: [], bought: [] },
      { feats: ['kindling'], bought: ['dart'] },
      { feats: [], bought: [] },
    ]);
  });
});

describe('the ladder', () => {
  const win = (mode?: 'hard') => {
    page.launcher.launch(mode);
    page.end('won', 0);
    return page.store.profile.ladder;
  };

  it('is climbed a rung at a time, by each hull, in plain Standard alone', () => {
    expect(win('hard')).toEqual({});
    expect(win()).toEqual({ kestrel: 1 });
    page.launcher.start();
    expect(game.runDef.rung).toBe(2);
    page.end('dead', 0);
    page.store.update((profile) => Object.assign(profile, { rung: 9, unlocked: ['dart'] }));
    expect(win()).toEqual({ kestrel: 2 });
    page.launcher.chooseHull('dart');
    expect(win()).toEqual({ kestrel: 2, dart: 1 });
    page.store.update((profile) => (profile.mutators = ['eggshell', 'titans']));
    expect(win()).toEqual({ kestrel: 2, dart: 1 });
    // The first win has unlocked the one, and the other is still locked.
    expect(game.runDef.mutators).toEqual(['eggshell']);
  });
});

describe('the Daily', () => {
  it('is the same run whatever the career, with two mutators that change by the day', () => {
    page.launcher.launch('daily');
    const { runDef } = game;
    const feats = Object.keys(FEATS);
    page.store.update((profile) =>
      Object.assign(profile, { feats, mutators: ['thirst'], rung: 3 }),
    );
    page.launcher.launch('daily');
    expect(game.runDef).toEqual(runDef);
    const days = Array.from({ length: 28 }, (_, day) => dailyMutators(`daily-2027-02-${day + 1}`));
    expect(days.map((pair) => new Set(pair).size)).toEqual(days.map(() => 2));
    expect(new Set(days.map(String)).size).toBeGreaterThan(20);
  });
});

describe('a link', () => {
  const lent = {
    seed: 'Zoë 🚀',
    hull: 'halo',
    mode: 'standard',
    rung: 1,
    mutators: [],
    unlocked: [...LOCKABLE],
  };
  const linkOf = (json: unknown) =>
    `#run=${Buffer.from(JSON.stringify(json)).toString('base64url')}`;
  const withRun = (changes: object) => linkOf({ version: 1, run: { ...lent, ...changes } });

  it('gives the same run from its start, wherever it was copied', () => {
    startNewGame({ ...lent, rung: 7, mutators: ['thirst'] });
    const hash = hashState();
    page.fly(1);
    const link = readRunLink(writeRunLink({ runDef: packCheckpoint(), score: 12 }));
    if (typeof link !== 'object') throw new Error(link);
    page.launcher.visit(link.runDef);
    expect([hashState(), link.score]).toEqual([hash, 12]);
  });

  it('earns nothing, and leaves a full list of saved runs as it is', () => {
    for (let i = 0; i < MAX_SAVED_RUNS; i++) page.launcher.launch();
    page.launcher.quit();
    const stored = localStorage.getItem(KEY);
    page.launcher.visit({ ...lent, hull: 'kestrel' });
    killEnough();
    page.end('won', 500);
    page.launcher.start();
    expect(game.runDef).toEqual({ ...lent, hull: 'kestrel' });
    page.launcher.quit();
    expect([localStorage.getItem(KEY), page.asked, page.told]).toEqual([stored, [], []]);
  });

  it.each([
    [withRun({}).slice(0, -9), /cut short/],
    ['#run=%%%', /damaged/],
    [`#run=${'A'.repeat(9000)}`, /too long/],
    [linkOf({ version: 2 }), /newer release/],
    [withRun({ hull: '__proto__' }), /a hull/],
    [withRun({ mode: 'easy' }), /a mode/],
    [withRun({ rung: 11 }), /a rung/],
    [withRun({ mutators: ['titans', 'titans'] }), /a mutator/],
    [withRun({ seed: 'x'.repeat(65) }), /seed/],
    [withRun({ unlocked: 3 }), /unlocked/],
  ])('that is bad is refused with its cause (%#)', (fragment, cause) => {
    expect(readRunLink(fragment)).toMatch(cause);
  });

  it('brings no build with it, and no text makes it throw', () => {
    page.launcher.launch();
    expect(readRunLink(withRun({ carry: packCheckpoint().carry }))).toEqual({
      runDef: lent,
      score: 0,
    });
    expect(readRunLink('#other')).toBeUndefined();
    fc.assert(
      fc.property(
        fc.jsonValue(),
        (run) => typeof readRunLink(linkOf({ version: 1, run })) === 'string',
      ),
    );
  });
});

describe('an earlier profile', () => {
  it.each([1, 2])(
    'of format %i keeps all that it had, and gets the feats that it proves',
    async (version) => {
      const old = { ...JSON.parse(OLD_PROFILE), version };
      old.records.hard = {
        runs: 9,
        wins: 1,
        sector: 5,
        kills: 9000,
        longest: 800,
        fastestWin: 800,
      };
      localStorage.setItem(KEY, JSON.stringify(old));
      page = loadPage();
      keepFeatsAwarded(page.store, page.notify);
      const { salvage, unlocked, found, records } = old;
      expect(page.store.profile).toMatchObject({ salvage, unlocked, found, records });
      expect(page.store.profile.feats).toEqual([
        'pestControl',
        'deepSpace',
        'homecoming',
        'hardWay',
      ]);
      expect(page.told).toEqual(['4 feats earned. See Records, Feats.']);
      await page.resume();
      expect(game.runDef.unlocked).toEqual(['torpedo', 'whirlpool', 'eggshell', 'fastForward']);
    },
  );

  it('loses only the part that is bad', () => {
    const json = { ...JSON.parse(OLD_PROFILE), feats: ['summit', 7], rung: 0 };
    Object.assign(json, { ladder: { dart: 3, halo: 1.5 }, totals: { rams: 9, loops: -1 } });
    json.runs[0].counted = 'many';
    const { profile, damage } = parseProfile(JSON.stringify(json));
    expect(damage).toBeDefined();
    expect(profile).toMatchObject({ salvage: 420, feats: ['summit'], rung: 1 });
    expect([profile!.ladder, profile!.totals]).toEqual([{ dart: 3 }, { rams: 9 }]);
    expect(profile!.runs[0]!.saved).not.toBeNull();
  });
});
