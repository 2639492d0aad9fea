import { describe, expect, it } from 'vitest';
import {
  dailySeed,
  HORDE_SECTOR,
  MISSIONS,
  MODES,
  SECTORS,
  SIDE_QUESTS,
} from '../../src/content/index.ts';
import { ECONOMY, OVERTIME } from '../../src/engine/core/config/index.ts';
import { makeMover } from '../../src/engine/core/state/index.ts';
import { dist, game, hashState, sendCommand, ship, world } from '../../src/engine/index.ts';
import { idsOf } from '../../src/game/catalog/table.ts';
import { ANSWER_REVIVE } from '../../src/game/combat/ship-death.ts';
import { direct } from '../../src/game/director/index.ts';
import { promote, spawnEnemy } from '../../src/game/horde/roster.ts';
import { dropGems, earnSalvage } from '../../src/game/loot/salvage.ts';
import { dropXp } from '../../src/game/loot/xp.ts';
import { beginSideQuest, SIDE_QUEST_BONUS } from '../../src/game/missions/side-quest.ts';
import { itineraryOf } from '../../src/game/run/itinerary.ts';
import { currentGoal, currentObjective } from '../../src/game/run/orders.ts';
import { PORTAL } from '../../src/game/run/portal.ts';
import { PICK_MISSION } from '../../src/game/run/sector.ts';
import { MAX_CROWD, threatSeconds } from '../../src/game/sector/pressure.ts';
import { choices, loadout, voyage } from '../../src/game/state.ts';
import { FakeDisplay } from '../engine/support.ts';
import {
  begin,
  beginRun,
  calm,
  type Claim,
  describeEach,
  hit,
  launch,
  moveTo,
  play,
  runAt,
  step,
  toughen,
  until,
  xpEarned,
} from './harness.ts';
import { beginMission, finishSector, jump, pickAll } from './voyage.ts';

describe('a run', () => {
  it('goes through five sectors, with an artifact from each that it leaves, to a win', () => {
    beginRun();
    const met: unknown[] = [];
    for (const _ of SECTORS) {
      met.push([game._levelKind, game.phase, loadout().artifacts.length]);
      game.spawnProfile = 'none';
      finishSector();
      if (game.portal) jump();
    }
    expect(met).toEqual([
      ['normal', 'playing', 0],
      ['normal', 'briefing', 1],
      ['miniBoss', 'playing', 2],
      ['hard', 'briefing', 3],
      ['boss', 'playing', 4],
    ]);
    until(() => game.phase === 'won');
    expect([game.bossKills, game.history.at(-1)!.sector]).toEqual([2, SECTORS.length]);
    expect(voyage().salvage).toBeGreaterThanOrEqual(ECONOMY.win);
  });

  it('never repeats a mission, a boss or the last biome, and can open with any mission but the dark one', () => {
    const openers = new Set<string>();
    for (let seed = 0; seed < 100; seed++) {
      game.runDef = { seed: String(seed) };
      const plans = SECTORS.map((_, i) => itineraryOf(i + 1));
      const offered = plans.flatMap((plan, i) =>
        SECTORS[i]!.boss ? [plan.boss] : plan.missions.map(({ type }): string => type),
      );
      expect(new Set(offered).size).toBe(offered.length);
      expect(plans.filter(({ biome }, i) => biome === plans[i - 1]?.biome)).toEqual([]);
      openers.add(offered[0]!);
    }
    expect(openers).toEqual(new Set(idsOf(MISSIONS).filter((type) => !MISSIONS[type].isDark)));
  });

  it('has one revive in all, not one a sector', () => {
    const die = () => {
      ship.hp = 0;
      step();
      return game.phase;
    };
    beginRun();
    finishSector();
    jump();
    sendCommand(PICK_MISSION, 0);
    expect(die()).toBe('revive');
    sendCommand(ANSWER_REVIVE, 1);
    finishSector();
    jump();
    expect(die()).toBe('dead');
  });
});

describe('the briefing', () => {
  it.each([0, 1])('holds the run until one of two missions is picked: number %i', (place) => {
    launch(runAt(2));
    const offers = voyage().missionOffers;
    const before = hashState();
    for (const noSuchPlace of [-1, 2, 0.5, NaN]) sendCommand(PICK_MISSION, noSuchPlace);
    new FakeDisplay().play(1);
    expect([offers.length, game.phase, hashState()]).toEqual([2, 'briefing', before]);
    sendCommand(PICK_MISSION, place);
    sendCommand(PICK_MISSION, 1 - place);
    expect({ ...game, ...voyage() }).toMatchObject({
      phase: 'playing',
      mission: offers[place],
      missionOffers: [],
    });
  });
});

describe('the portal', () => {
  function open() {
    beginMission('beacons');
    finishSector();
    return game.portal!;
  }

  it('opens clear of the ship, and lets go of one that only passes through', () => {
    const portal = open();
    expect(dist(portal, ship)).toBeGreaterThan(PORTAL.radius + ship.radius);
    moveTo(portal);
    play(PORTAL.seconds / 2);
    expect(currentObjective()!.progress).toBeCloseTo(0.5, 1);
    moveTo({ x: 0, y: 0 });
    play(PORTAL.seconds);
    expect([portal.charge, voyage().sector]).toEqual([0, 1]);
  });

  it('deals artifacts, and pays all that is owed, before the next sector begins', () => {
    moveTo(open());
    game.wheel = { slot: 0, age: 0, isPaid: false };
    until(() => game.phase === 'levelup');
    expect(choices().offers.map(({ type }) => type)).toEqual(['artifact', 'artifact', 'artifact']);
    expect([voyage().sector, game.wheel.isPaid]).toEqual([1, true]);
    game.xp = 100;
    pickAll();
    expect([voyage().sector, loadout().artifacts.length, game.level > 1]).toEqual([2, 1, true]);
    expect([ship.x, ship.y, game.portal, game.overtime]).toEqual([0, 0, null, 0]);
  });

  it('takes no ship that dies in the step of its jump, until it is revived', () => {
    const portal = open();
    moveTo(portal);
    portal.charge = 0.9999;
    ship.hp = 0;
    step();
    expect([game.phase, choices().owedOffers]).toEqual(['revive', []]);
    sendCommand(ANSWER_REVIVE, 1);
    jump();
    expect([voyage().sector, ship.deathDefiance, ship.hp > 0]).toEqual([2, 0, true]);
  });
});

it('makes enemies ever faster and tougher in overtime, and only then', () => {
  beginMission('beacons');
  const gainsOver = (seconds: number) => {
    const before = { threat: threatSeconds(), speed: game.worldKnobs.speed };
    play(seconds);
    return [threatSeconds() - before.threat, game.worldKnobs.speed - before.speed];
  };
  expect(gainsOver(1)).toEqual([expect.closeTo(1), 0]);
  const { hpMax } = spawnEnemy('mite', 0, 900);
  finishSector();
  expect(gainsOver(1)).toEqual([
    expect.closeTo(1 + OVERTIME.pace),
    expect.closeTo(OVERTIME.speed / 60, 4),
  ]);
  game.overtime += 60;
  step();
  expect(spawnEnemy('mite', 0, 900).hpMax).toBeGreaterThan(hpMax);
});

/** A claim that a deed, done often enough, finishes a side quest and pays its bonus once. */
const isDoneBy = (id: keyof typeof SIDE_QUESTS, statement: string, deed: () => void): Claim => [
  `is done by ${statement}`,
  () => {
    toughen();
    beginSideQuest(id);
    const quest = game.sideQuest!;
    for (let i = 0; i <= quest.needed; i++) {
      const isDone = i === quest.needed;
      expect(quest.count).toBe(i);
      expect(game.bonuses[SIDE_QUESTS[id].bonus]).toBe(isDone ? 1 + SIDE_QUEST_BONUS : 1);
      deed();
      step();
    }
    expect(quest.count).toBe(quest.needed);
    expect(game.bonuses.xp + game.bonuses.salvage).toBeCloseTo(2 + SIDE_QUEST_BONUS);
  },
];

describeEach('each side quest', idsOf(SIDE_QUESTS), {
  plough: isDoneBy('plough', 'ramming', () => {
    ship.vx = 2 * ship.maxSpeed;
    spawnEnemy('mite', ship.x + 20, ship.y).hp = 0.01;
  }),
  stargazer: isDoneBy('stargazer', 'catching comets', () => world.comets.push(makeMover())),
  pilgrim: isDoneBy('pilgrim', 'charging rings', () => {
    world.events.push({ x: 0, y: 0, radius: 99, chunk: '', slot: 0, kind: 'purge', charge: 1 });
  }),
  headhunter: isDoneBy('headhunter', 'killing elites', () => {
    hit(promote(spawnEnemy('mite', 900, 0), 'swift'), 1e9);
  }),
  looter: isDoneBy('looter', 'collecting gems', () => dropGems({ x: -34, y: 0 }, 1)),
});

it('multiplies salvage, and XP from any source, by the bonuses', () => {
  const earnings = (bonus: number) => {
    begin();
    game.bonuses = { xp: bonus, salvage: bonus };
    dropXp(0, 0, 5);
    world.comets.push(makeMover());
    dropGems(ship, 3);
    play(0.5);
    return [xpEarned(), voyage().salvage];
  };
  expect(earnings(2)).toEqual(earnings(1).map((amount) => expect.closeTo(2 * amount)));
});

describe('Hard', () => {
  function sample(mode: string) {
    launch({ seed: 'test', mode });
    earnSalvage(1);
    const health = spawnEnemy('mite', 900, 0).hpMax;
    ship.hp = ship.hpMax / 2;
    finishSector();
    jump();
    return {
      health,
      salvage: voyage().salvage,
      pace: game.levelSpeedMult,
      hull: ship.hp / ship.hpMax,
    };
  }

  it('is faster and tougher, pays more, and mends nothing between sectors', () => {
    const [usual, hard] = [sample('standard'), sample('hard')];
    expect(hard.health / usual.health).toBeCloseTo(MODES.hard.knobs.health);
    expect(hard).toMatchObject({ salvage: MODES.hard.salvage, pace: MODES.hard.pace, hull: 0.5 });
    expect(usual.hull).toBeGreaterThan(0.5);
  });
});

it('gives the daily run one seed for each UTC day', () => {
  const moments = ['2030-05-01T00:00Z', '2030-05-02T01:59+02:00', '2030-05-02T00:00Z'];
  const [first, last, next] = moments.map((moment) => dailySeed(new Date(moment)));
  expect(last).toBe(first);
  expect(next).not.toBe(first);
});

describe('Horde', () => {
  it('has no mission, no timer and, before its finale, no way out', () => {
    launch({ seed: 'test', mode: 'horde' });
    calm();
    voyage().sectorTime = 3600;
    play(1);
    expect(game).toMatchObject({ mission: null, portal: null, overtime: 0, phase: 'playing' });
    expect([currentGoal(), currentObjective()!.order]).toEqual([undefined, 'Survive until boss 1']);
  });

  it('grows to 20,000 enemies and holds there', () => {
    launch({ seed: 'test', mode: 'horde' });
    toughen();
    ship.weapons = [];
    voyage().sectorTime = HORDE_SECTOR.crowd.seconds;
    // The director alone: minutes of whole steps would be slow with such a crowd.
    for (let i = 0; i < 120 * 60; i++) direct();
    play(0.1);
    expect(game.peakEnemies).toBeGreaterThanOrEqual(20_000);
    expect(game.peakEnemies).toBeLessThan(1.001 * MAX_CROWD);
  });
});
