import { describe, expect, it } from 'vitest';
import { HULLS, MISSIONS, type MissionType } from '../../src/content/index.ts';
import { FREIGHTER } from '../../src/content/missions/convoy/rules.ts';
import { EXTRACTION } from '../../src/content/missions/extraction/rules.ts';
import { ALARM, type Infiltrate } from '../../src/content/missions/infiltrate/rules.ts';
import { VISION } from '../../src/engine/core/config/index.ts';
import { along } from '../../src/engine/core/math/index.ts';
import { angle, dist, game, setInputSource, ship, SIM_DT, world } from '../../src/engine/index.ts';
import { dropShield } from '../../src/engine/player/shield.ts';
import type { JuiceEvent } from '../../src/engine/vfx/juice-table.ts';
import { AUTOPILOT } from '../../src/game/autopilot/index.ts';
import { ALLOWANCE } from '../../src/game/cards/choice.ts';
import { idsOf } from '../../src/game/catalog/table.ts';
import { missionPay } from '../../src/game/missions/index.ts';
import { isLit, lamps } from '../../src/game/missions/lamps.ts';
import { currentGoal, currentObjective, keepOut } from '../../src/game/run/orders.ts';
import { voyage } from '../../src/game/state.ts';
import { threaten } from '../../src/game/threats/forecasts.ts';
import { emptyChunks } from '../../src/game/world/chunks.ts';
import { steerAt } from './flying.ts';
import {
  begin,
  type Claim,
  describeEach,
  listen,
  listenForJuice,
  moveTo,
  play,
  steer,
  step,
  until,
} from './harness.ts';
import { beginMission } from './voyage.ts';

const TYPES = idsOf(MISSIONS);
const FAR_OFF = { x: 9000, y: 9000 };

const hasEnded = () => game.mission!.status !== 'active';

/** Has the bare hull struck in the course of the next step. */
function strikeHull(): void {
  dropShield(ship);
  threaten('flare', { x: ship.x, y: ship.y, radius: 50 }, SIM_DT / 2);
}

describe('the autopilot, in a calm sector', () => {
  const OWN_EVENTS: Partial<Record<MissionType, JuiceEvent>> = {
    beacons: 'beacon_done',
    extraction: 'extraction_done',
    chase: 'chase_catch',
  };

  it.each(TYPES)('follows the goal of %s to a win, which pays and opens the portal', (type) => {
    const mission = beginMission(type);
    game.worldKnobs.health = 0.01;
    ship.objectiveSpeed = 5;
    expect(voyage().missionTimer).toBe(MISSIONS[type].seconds);
    setInputSource(AUTOPILOT);
    const fired = listenForJuice();
    const ended = listen('mission_ended');
    const progress: number[] = [];
    let before = { salvage: 0, rerolls: 0 };
    while (!hasEnded()) {
      const goal = currentGoal()!;
      if (!Number.isFinite(goal.x + goal.y + goal.radius) || game.portal) expect.unreachable();
      progress.push(currentObjective()!.progress);
      before = { salvage: voyage().salvage, rerolls: game.rerolls };
      fired.length = 0;
      step();
    }

    expect([mission.status, game.missionsWon]).toEqual(['won', 1]);
    expect(ended).toMatchObject([{ str1: type, num1: 1 }]);
    expect(fired).toContain(OWN_EVENTS[type] ?? 'event_done');
    expect(voyage().salvage - before.salvage).toBeGreaterThanOrEqual(missionPay() - 1e-6);
    expect(game.rerolls).toBeGreaterThan(before.rerolls);
    expect(progress.every((share) => share >= 0 && share <= 1)).toBe(true);
    expect(progress.at(-1)! - progress[0]!).toBeGreaterThan(0.6);
    expect(currentGoal()).toMatchObject({ x: game.portal!.x, y: game.portal!.y });
  });
});

/** A claim that `neglect` loses a mission with time to spare, and what that costs. */
const failsWhen = (type: MissionType, statement: string, neglect: () => void): Claim => [
  `fails when ${statement}`,
  () => {
    const mission = beginMission(type);
    ship.weapons = [];
    voyage().missionTimer = 1000;
    const ended = listen('mission_ended');
    let left = 1;
    until(() => {
      if (hasEnded()) return true;
      left = currentObjective()!.risk!.left;
      neglect();
      return false;
    }, 200);
    expect(left).toBeLessThan(0.5);
    expect([mission.status, ended.map(({ num1 }) => num1)]).toEqual(['failed', [0]]);
    expect([game.missionsWon, game.rerolls]).toEqual([0, ALLOWANCE.rerolls]);
    expect(voyage().salvage).toBeLessThan(missionPay());

    voyage().missionTimer = 1;
    play(0.9);
    expect([game.portal, currentGoal()]).toEqual([null, undefined]);
    expect(currentObjective()!.order).toMatch(/failed/);
    expect(world.patrols).toEqual([]);
    play(0.2);
    expect(game.portal).not.toBeNull();
  },
];

const failsLate = (type: MissionType): Claim => [
  'fails when time runs out',
  () => {
    const mission = beginMission(type);
    voyage().missionTimer = 1;
    expect(until(hasEnded)).toBeCloseTo(1, 1);
    expect([mission.status, voyage().salvage, game.rerolls]).toEqual([
      'failed',
      0,
      ALLOWANCE.rerolls,
    ]);
    expect(game.portal).not.toBeNull();
  },
];

describeEach('each mission', TYPES, {
  beacons: failsLate('beacons'),
  scavenge: failsLate('scavenge'),
  exterminate: failsLate('exterminate'),
  extraction: failsWhen('extraction', 'the core is shaken loose too often', () => {
    const { mission } = game;
    if (mission?.type !== 'extraction') return;
    moveTo(mission.core);
    if (mission.isCarried) strikeHull();
  }),
  chase: failsWhen('chase', 'the courier gets home', () => {
    if (game.mission?.type !== 'chase') return;
    const { courier } = game.mission;
    Object.assign(courier, courier.route[courier.leg]);
  }),
  gauntlet: failsWhen('gauntlet', 'the ship stops after a gate', () => {
    if (voyage().sectorTime === 0) moveTo(currentGoal()!);
  }),
  holdout: failsWhen('holdout', 'the raiders get through', () => moveTo(currentGoal()!)),
  convoy: failsWhen('convoy', 'the raiders get through', () => {}),
  infiltrate: failsWhen('infiltrate', 'the ship is seen too often', () => {
    if (game.mission?.type === 'infiltrate') moveTo(game.mission.sentries[0]!);
    world.deferred.length = 0;
  }),
});

describe('a beacon', () => {
  it('drains when it is left, and charges faster for quick hands', () => {
    const ring = beginMission('beacons').rings[0]!;
    moveTo(ring);
    play(1);
    const usual = ring.charge;
    moveTo(FAR_OFF);
    until(() => ring.charge === 0);
    ship.objectiveSpeed = 2;
    moveTo(ring);
    play(1);
    expect(ring.charge / usual).toBeCloseTo(2);
  });
});

describe('the core', () => {
  it('slows the ship only while it is carried, however the mission ends', () => {
    const mission = beginMission('extraction');
    const { maxSpeed } = ship;
    moveTo(mission.core);
    step();
    expect(ship.maxSpeed).toBeLessThan(maxSpeed);
    strikeHull();
    play(EXTRACTION.dropSeconds / 2);
    expect([mission.isCarried, mission.drops, ship.maxSpeed]).toEqual([false, 1, maxSpeed]);
    until(() => mission.isCarried);
    voyage().missionTimer = SIM_DT / 2;
    play(0.1);
    expect([mission.status, ship.maxSpeed]).toEqual(['failed', maxSpeed]);
  });

  it('is not shaken loose by a hit from before it was picked up', () => {
    const mission = beginMission('extraction');
    strikeHull();
    step();
    moveTo(mission.core);
    play(0.5);
    expect([mission.isCarried, mission.drops]).toEqual([true, 0]);
  });
});

it('holds the freighter back while the ship strays', () => {
  const { freighter } = beginMission('convoy');
  const start = { ...freighter };
  moveTo(FAR_OFF);
  play(1);
  expect(dist(freighter, start)).toBe(0);
  moveTo(freighter);
  play(1);
  expect(dist(freighter, start)).toBeCloseTo(FREIGHTER.speed);
});

describe('the relay', () => {
  /** Flies the last stretch of each of some seeds, and tells how the mission ended. */
  function outcomes(fly: (mission: Infiltrate) => void): string[] {
    return ['a', 'b', 'c'].map((seed) => {
      const mission = beginMission('infiltrate', { seed });
      ship.weapons = [];
      moveTo(mission.relay);
      step();
      emptyChunks();
      Object.assign(mission, { alarms: 0, alarmTimer: 0 });
      moveTo(along(mission.relay, angle(mission.relay, { x: 0, y: 0 }), 1100));
      until(() => (fly(mission), (world.deferred.length = 0), hasEnded()), 90);
      return mission.status;
    });
  }

  it('locks out a ship that flies straight at it', () => {
    expect(outcomes(({ relay }) => steerAt(relay))).toEqual(['failed', 'failed', 'failed']);
  });

  it('is tapped by one that keeps out of the lights', () => {
    const sneak = ({ relay }: Infiltrate): void => {
      const way = along({ x: 0, y: 0 }, angle(ship, relay), Math.min(1, dist(ship, relay) / 300));
      for (const light of keepOut()) {
        const soon = { x: light.x + 0.4 * light.vx!, y: light.y + 0.4 * light.vy! };
        const fear = Math.max(0, 1 - (dist(ship, soon) - light.radius) / 130);
        Object.assign(way, along(way, angle(soon, ship), 3 * fear));
      }
      steer(way.x, way.y);
    };
    expect(outcomes(sneak)).toEqual(['won', 'won', 'won']);
  });

  it('has lights that spread while the boost burns', () => {
    const light = beginMission('infiltrate').sentries[0]!;
    const usual = light.radius;
    steer(0, 1, true);
    play(0.7);
    expect(light.radius).toBeGreaterThan(1.4 * usual);
  });
});

it.each(TYPES)('the HUD says how %s fails, and counts down its last seconds', (type) => {
  beginMission(type);
  expect(currentObjective()!.risk!.label).toMatch(/^Fails /);
  voyage().missionTimer = 9.5;
  expect(currentObjective()!.risk!.label).toBe('Fails in 10 s');
});

it('calls one horde for one sighting', () => {
  const mission = beginMission('infiltrate');
  play(ALARM.seconds - 1, () => moveTo(mission.sentries[0]!));
  expect(mission.alarms).toBe(1);
  expect(world.enemies.length).toBeGreaterThan(10 * ALARM.waves);
});

it('lays solar flares across the gauntlet, with a warning first', () => {
  beginMission('gauntlet');
  moveTo(currentGoal()!);
  until(() => world.forecasts.some(({ source }) => source === 'flare'));
  moveTo(world.forecasts.find(({ source }) => source === 'flare')!);
  expect(until(() => game.lastHurtBy === 'flare')).toBeGreaterThan(1);
});

describe('the dark', () => {
  it('falls for the scavenge alone, and lifts when that ends', () => {
    for (const type of ['beacons', 'scavenge'] as const) {
      beginMission(type);
      play(VISION.fadeSeconds);
      expect(game.vision.darkness).toBe(type === 'scavenge' ? VISION.darkness : 0);
    }
    voyage().missionTimer = SIM_DT / 2;
    play(VISION.fadeSeconds + 0.1);
    expect(game.vision.darkness).toBe(0);
  });

  it.each(idsOf(HULLS))('hides a cache until the lamps of the %s fall on it', (hull) => {
    const cache = beginMission('scavenge', { seed: 'test', hull }).caches[0]!;
    const isFoundFrom = (distance: number) => {
      moveTo(along(cache, ship.angle, -distance));
      step();
      return cache.isFound;
    };
    expect(isFoundFrom(lamps().reach + 60)).toBe(false);
    expect(currentGoal()!.task).toBe('search');
    expect(isFoundFrom(lamps().reach - 60)).toBe(true);
  });

  it('is lit in another shape by each hull', () => {
    const shapes = idsOf(HULLS).map((hull) => {
      begin(hull);
      const probe = (i: number) => along(ship, (i % 20) * 0.16, 40 * Math.ceil(i / 20));
      return Array.from({ length: 400 }, (_, i) => Number(isLit(probe(i)))).join('');
    });
    expect(new Set(shapes).size).toBe(shapes.length);
  });
});
