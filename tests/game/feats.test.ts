import { describe, expect, it } from 'vitest';
import {
  ARTIFACTS,
  FEATS,
  FUSIONS,
  HULLS,
  LOCKABLE,
  type MeasureId,
  MUTATORS,
  STAT_CARDS,
  WEAPONS,
} from '../../src/content/index.ts';
import {
  along,
  game,
  makeMover,
  type RunDef,
  ship,
  SIM_DT,
  world,
} from '../../src/engine/index.ts';
import { sendBoss } from '../../src/game/bosses/fight.ts';
import { awardFeats } from '../../src/game/career/feats.ts';
import { buyHull, priceOf } from '../../src/game/career/hulls.ts';
import { addToRecords } from '../../src/game/career/records.ts';
import { resultOf } from '../../src/game/career/result.ts';
import { beginRun, recordRun } from '../../src/game/career/runs.ts';
import type { Career } from '../../src/game/career/schema.ts';
import { unlockedBy } from '../../src/game/career/unlocks.ts';
import { idsOf } from '../../src/game/catalog/table.ts';
import { liveWaves } from '../../src/game/combat/waves.ts';
import { promote, spawnEnemy } from '../../src/game/horde/index.ts';
import { dropGems } from '../../src/game/loot/salvage.ts';
import { grantArtifact } from '../../src/game/progress/artifacts.ts';
import { tally } from '../../src/game/progress/tally.ts';
import { voyage } from '../../src/game/state.ts';
import { freshProfile } from '../../src/ui/profile/format.ts';
import { lap, lineUp, loopRound, richest } from './circling.ts';
import {
  arm,
  begin,
  buoy,
  calm,
  hit,
  hurt,
  launch,
  moveTo,
  play,
  runAt,
  slay,
  steer,
  step,
  take,
  toughen,
  until,
} from './harness.ts';
import { killBosses } from './kill-bosses.ts';
import { beginMission, finishSector, jump, sealArena } from './voyage.ts';

/** Brings a measure to just short of a goal, or does a near miss. It returns the deed that meets the goal. */
type Approach = (goal: number, career: Career) => () => void;

/** For a gauge that counts: it is one short, and the deed is done once. */
const oneMore =
  (id: string, deed: () => void): Approach =>
  (goal) => ((tally().best[id] = goal - 1), deed);

/** Likewise for one of the run's own totals. */
const oneMoreOf =
  (total: 'kills' | 'eliteKills' | 'bossKills' | 'rams' | 'loops', deed: () => void): Approach =>
  (goal) => ((game[total] = goal - 1), step(), deed);

/** Boosts from rest through a row of frail mites, and lets go. */
function ramThrough(count: number, prepare = (_mite: ReturnType<typeof buoy>) => {}): void {
  moveTo({ x: 0, y: 0 });
  ship.heat = ship.ramSpeedBleed = ship._base.ramSpeedBleed = 0;
  steer(1, 0, true);
  play(0.6);
  for (let i = 0; i < count; i++) {
    const mite = buoy(ship.x + 80 + (600 * i) / count, 0);
    mite.hp = 1;
    prepare(mite);
  }
  play(1.8);
  steer(0, 0);
  step();
}

const loop = () => loopRound(richest());
const killBoss = (source: string) => () => (sendBoss('prism'), killBosses(source));

/** Flies a loop round so many frail mites, and lets its fire burn out. */
function burnMites(count: number): void {
  const bank = richest();
  lineUp(bank);
  for (let i = 0; i < count; i++) {
    const { x, y } = along(bank, i, i % 20);
    Object.assign(buoy(x, y), { hp: 1, radius: 0.1 });
  }
  loopRound(bank);
  until(() => liveWaves().length === 0);
}

/** Starts the last sector, and returns the deed that wins it. */
function lastSector(twists: Partial<RunDef> = {}): () => void {
  launch(runAt(5, { seed: 'test', ...twists }));
  calm();
  toughen();
  return () => {
    sealArena();
    killBosses();
    until(() => game.phase === 'won');
  };
}

/** A win that falls short of a goal in one way, and then one that does not. */
const winAfterMiss =
  (miss: (goal: number) => void, meet: (goal: number) => void): Approach =>
  (goal) => {
    const win = (change: (goal: number) => void) => {
      const finish = lastSector();
      change(goal);
      finish();
    };
    win(miss);
    return () => win(meet);
  };

const dealt = (source: string, short: number) => (goal: number) =>
  void (game.damageDealt = { [source]: 1e12 * (goal - short), pulse: 1e12 * (100 - goal) });

function sectorBefore(goal: number, mode = 'standard'): () => void {
  launch(runAt(goal - 1, { seed: 'test', mode }));
  calm();
  toughen();
  return () => {
    finishSector();
    jump();
  };
}

const OTHER_HULLS = idsOf(HULLS).filter((id) => id !== 'kestrel');

const APPROACHES: Record<MeasureId, Approach> = {
  kills: oneMoreOf('kills', () => slay(1)),
  elites: oneMoreOf(
    'eliteKills',
    () => (hit(promote(spawnEnemy('mite', 700, 0), 'swift'), 1e9), step()),
  ),
  bosses: oneMoreOf('bossKills', killBoss('test')),
  missions(goal) {
    const { rings } = beginMission('beacons');
    game.missionsWon = goal - 1;
    step();
    return () => ((rings.length = 0), step());
  },
  streak(goal) {
    Object.assign(game, { killStreak: goal - 2, streak: 20, killStreakTimer: 1 });
    slay(1);
    return () => slay(1);
  },
  score: (goal) => ((voyage().score = goal - 1), step(), () => slay(1)),
  artifacts(goal) {
    const [last, ...held] = idsOf(ARTIFACTS).slice(0, goal);
    held.forEach(grantArtifact);
    step();
    return () => (take('artifact', last!), step());
  },
  fusions(goal) {
    const [last, ...held] = idsOf(FUSIONS).slice(0, goal);
    for (const id of [...held, 'pulse'] as const) arm(id);
    step();
    return () => (arm(last!), step());
  },

  rams: oneMoreOf('rams', () => ramThrough(1)),
  boostRams(goal) {
    ship.ramChain = ship._base.ramChain = 0;
    for (const _boost of [1, 2]) ramThrough(goal * 0.6);
    return () => ramThrough(goal * 1.5);
  },
  bowled: oneMore('bowled', () => ramThrough(12)),
  cracked: oneMore('cracked', () =>
    ramThrough(1, (mite) => Object.assign(mite, { armour: 0.9, hp: 1e5 })),
  ),
  rammedBosses: () => (killBoss('loop')(), killBoss('ram')),

  loops: oneMoreOf('loops', loop),
  dust: oneMore('dust', loop),
  loopDust() {
    const bank = richest(1, 260);
    loop();
    ship.wakeSeconds = ship._base.wakeSeconds = 9;
    return () => {
      steer(0, 0);
      play(31);
      moveTo({ x: bank.x - 110, y: bank.y - 270 });
      lap(7.5);
      steer(1, 0);
      play(1);
    };
  },
  loopKills: (goal) => (burnMites(goal - 1), () => burnMites(goal)),
  burntBosses: () => (killBoss('ram')(), killBoss('loop')),

  distance: oneMore('distance', () => (steer(1, 0), until(() => ship.x > 1100))),
  topSpeed: (goal) => ((ship.vx = goal - 1), step(), () => ((ship.vx = 1.1 * goal), step())),
  hotSeconds(goal) {
    tally().best.hotSeconds = goal - 0.2;
    steer(1, 0, true);
    until(() => ship.heat > 70);
    return () => until(() => ship.stalled);
  },
  stalls: oneMore('stalls', () => (steer(1, 0, true), until(() => ship.stalled))),
  unhurt(goal) {
    tally().chains.unhurt = goal - 1;
    hurt(1);
    play(6);
    return () => ((tally().chains.unhurt = goal - 1), play(1.1));
  },
  comets: oneMore('comets', () => (world.comets.push(makeMover(0, 0)), step())),
  rings: oneMore('rings', () => {
    world.events.push({
      x: 0,
      y: 0,
      radius: 99,
      chunk: '',
      slot: 0,
      kind: 'level',
      charge: 1 - SIM_DT / 9,
    });
    step();
  }),
  gems: oneMore('gems', () => (dropGems(ship, 1), play(1))),
  narrowKills: () => (killBoss('test')(), () => ((ship.hp = 0.4 * ship.hpMax), killBoss('test')())),
  hordeRounds(goal) {
    launch({ seed: 'test', mode: 'horde' });
    calm();
    const beat = (round: number) => {
      Object.assign(game, { spawnProfile: 'boss' });
      voyage().sectorTime = 300 * round;
      step();
      killBosses();
      step();
    };
    beat(goal - 1);
    return () => beat(goal);
  },

  ramWin: winAfterMiss(dealt('ram', 1), dealt('ram', -1)),
  loopWin: winAfterMiss(dealt('loop', 1), dealt('loop', -1)),
  cleanWin: winAfterMiss(
    () => ship.deathDefiance--,
    () => {},
  ),
  mutatedWin(goal) {
    const win = (count: number) => lastSector({ mutators: idsOf(MUTATORS).slice(0, count) })();
    win(goal - 1);
    return () => win(goal);
  },

  sector: (goal) => sectorBefore(goal),
  dailySector(goal, career) {
    addToRecords(career, { seed: '' }, { sector: goal });
    return sectorBefore(goal, 'daily');
  },
  hordeMinutes(goal) {
    const { carry } = runAt(2);
    launch({
      seed: 'test',
      mode: 'horde',
      carry: { ...carry!, sector: 1, steps: (60 * goal - 0.5) / SIM_DT },
    });
    calm();
    step();
    return () => play(1);
  },
  wins: () => lastSector(),
  hardWins: () => (lastSector()(), () => lastSector({ mode: 'hard' })()),
  hulls(goal, career) {
    const [last, ...bought] = OTHER_HULLS.filter(priceOf).slice(0, goal - 1);
    career.unlocked = bought;
    career.salvage = priceOf(last!);
    return () => buyHull(career, last!);
  },
  found(goal, career) {
    career.found = [...game.found];
    while (career.found.length < goal - 1) career.found.push(`page ${career.found.length}`);
    return () => slay(1);
  },
  topRung: (goal, career) => ((career.ladder = { kestrel: goal - 1 }), lastSector({ rung: goal })),
  hullsWon(_goal, career) {
    career.ladder = Object.fromEntries(OTHER_HULLS.map((id) => [id, 10]));
    return lastSector();
  },
  rungsWon(_goal, career) {
    career.ladder = { ...Object.fromEntries(OTHER_HULLS.map((id) => [id, 10])), kestrel: 9 };
    return lastSector({ rung: 10 });
  },
};

describe('a feat', () => {
  it.each(idsOf(FEATS))('%s is earned by its deed, and not just short of it', (id) => {
    const { measure, goal, reward } = FEATS[id];
    const career = freshProfile();
    const settle = (run: string): string[] => {
      beginRun(career, run, game.runDef);
      recordRun(career, { ...resultOf(), id: run });
      return awardFeats(career);
    };
    begin();
    const deed = APPROACHES[measure](goal, career);
    expect(settle('short')).not.toContain(id);
    // The deed's run is counted on its own.
    career.totals = {};
    const before = career.salvage;
    deed();
    expect(settle('met')).toContain(id);
    if (typeof reward === 'string') expect(unlockedBy(career)).toContain(reward);
    else expect(career.salvage - before).toBeGreaterThanOrEqual(reward);
  });

  it('there are 50, and each reward is one new thing that exists', () => {
    const tables = { ...WEAPONS, ...STAT_CARDS, ...ARTIFACTS, ...HULLS, ...MUTATORS };
    expect(idsOf(FEATS)).toHaveLength(50);
    expect([...new Set(LOCKABLE)].filter((id) => id in tables)).toEqual(LOCKABLE);
    expect(LOCKABLE.filter((id) => RELEASED.includes(id))).toEqual([]);
  });
});

/** The weapons, cards, artifacts and hulls of 0.1.0. */
const RELEASED =
  `kestrel dart anvil manta harrier halo pulse scatter rail seeker arc beam nova flak torch
  mines blades wake overcharge autoloader resonator ionDrive coolant prow plating capacitor tractor charm
  siphon archive nanites rangefinder relay insulation kineticCore heatSink scrapEater meltdown bypassValve
  hairTrigger ramScoop redline powderKeg bloodRush loadedDice glassEcho reactiveArmour lastLight
  fieldManual secondThoughts echoChamber gyroscope trophyRack staticLattice`.split(/\s+/);
