import { describe, expect, it } from 'vitest';
import { type HullId, HULLS } from '../../src/content/index.ts';
import { placeAt } from '../../src/engine/core/state/index.ts';
import { game, ship } from '../../src/engine/index.ts';
import { idsOf } from '../../src/game/catalog/table.ts';
import { spawnEnemy } from '../../src/game/horde/roster.ts';
import { fireShot } from '../../src/game/threats/shots.ts';
import { clearDustAhead } from './circling.ts';
import {
  arm,
  begin,
  beginRun,
  buoy,
  dummy,
  listen,
  lost,
  pin,
  placeRock,
  play,
  speedOf,
  steer,
  step,
  sturdy,
  toughen,
  until,
} from './harness.ts';

const HULL_IDS = idsOf(HULLS);

function cruise(hull: HullId): void {
  begin(hull);
  clearDustAhead();
  steer(1, 0);
  play(3);
}

/** Each measure is taken from flying the hull, not from its row. */
const MEASURES = {
  acceleration(hull: HullId) {
    begin(hull);
    clearDustAhead();
    steer(1, 0);
    play(0.1);
    return speedOf(ship);
  },
  turning(hull: HullId) {
    cruise(hull);
    steer(-1, 0);
    return 1 / until(() => ship.vx < -100);
  },
  drift(hull: HullId) {
    cruise(hull);
    const { x } = ship;
    steer(0, 1);
    play(2);
    return ship.x - x;
  },
  stopping(hull: HullId) {
    cruise(hull);
    const { x } = ship;
    steer(0, 0);
    until(() => speedOf(ship) === 0);
    return ship.x - x;
  },
  ramming(hull: HullId) {
    begin(hull);
    ship.critChance = 0;
    const victim = buoy(500, 0, 'brood');
    steer(1, 0, true);
    until(() => game.rams > 0);
    return lost(victim) * speedOf(ship);
  },
};

describe('the hulls', () => {
  it('differ, every pair of them, by a sixth in at least three ways', () => {
    const measured = HULL_IDS.map((hull) =>
      Object.values(MEASURES).map((measure) => measure(hull)),
    );
    for (const [i, a] of measured.entries()) {
      for (const [j, b] of measured.slice(0, i).entries()) {
        const ways = a.filter((value, k) => Math.max(value / b[k]!, b[k]! / value) > 7 / 6);
        expect(ways.length, `${HULL_IDS[i]} and ${HULL_IDS[j]}`).toBeGreaterThanOrEqual(3);
      }
    }
  });

  it.each([
    ['dart', 'most', 'acceleration'],
    ['anvil', 'least', 'acceleration'],
    ['anvil', 'least', 'turning'],
    ['anvil', 'most', 'ramming'],
    ['manta', 'most', 'drift'],
    ['manta', 'most', 'stopping'],
    ['halo', 'least', 'stopping'],
    ['halo', 'least', 'drift'],
  ] as const)('give %s the %s %s', (hull, end, measure) => {
    const values = HULL_IDS.map(MEASURES[measure]);
    expect(HULL_IDS[values.indexOf((end === 'most' ? Math.max : Math.min)(...values))]).toBe(hull);
  });
});

it.each(HULL_IDS)('%s kills a pursuer with its starting weapon', (hull) => {
  begin(hull);
  toughen();
  arm(HULLS[hull].weapon);
  const killed = listen('enemy_killed');
  spawnEnemy('mite', -220, 0);
  steer(0.35, 0);
  until(() => killed.length > 0, 8);
  expect(killed[0]!.str1).toBe(HULLS[hull].weapon);
});

it.each(HULL_IDS)('%s starts whole and armed', (hull) => {
  beginRun(hull);
  expect(ship).toMatchObject({ hullId: hull, hp: ship.hpMax, shield: ship.shieldMax });
  expect(ship.weapons).toMatchObject([{ id: HULLS[hull].weapon, level: 1 }]);
});

it('halo keeps its angle wherever it flies, and finds it again after a stall', () => {
  begin('halo');
  for (const [x, y] of [
    [0, 1],
    [-1, 0],
    [1, -1],
  ] as const) {
    steer(x, y, true);
    play(0.5, () => expect(ship.angle).toBe(0));
  }
  until(() => ship.stalled);
  steer(0, 0);
  play(2.5);
  expect(ship.angle).toBeCloseTo(0);
});

describe('ramming', () => {
  it.each(HULL_IDS)('takes boost in %s: at a cruise, the enemy does the hurting', (hull) => {
    cruise(hull);
    const enemy = buoy(ship.x + 100, 0);
    play(1);
    expect([lost(enemy), game.lastHurtBy]).toEqual([0, 'mite']);
  });

  it('is light, medium or heavy by speed, and never hurts the ship', () => {
    const damages = [0, 1, 2].map((index) => {
      begin();
      const rams = listen('ram');
      const victim = buoy(40, 0);
      ship.vx = 1.1 * ship.maxSpeed * ship.ramThresholds[index]!;
      play(0.3);
      expect([rams.map(({ num1 }) => num1), game.damageTaken]).toEqual([[index + 1], 0]);
      return lost(victim);
    });
    expect(damages).toEqual([...new Set(damages)].sort((a, b) => a - b));
  });

  it('costs more speed on a heavier victim', () => {
    const speedAfter = (kind: 'mite' | 'brood') => {
      begin();
      buoy(40, 0, kind).hp = 1;
      ship.vx = 500;
      step();
      return ship.vx;
    };
    expect(speedAfter('brood')).toBeLessThan(0.9 * speedAfter('mite'));
  });
});

describe.each([3, 8, 30])('a ship at %i times its top speed', (pace) => {
  const OFFSETS = [0, 17, 43, 71, 101];

  function launchShip(): void {
    begin();
    toughen();
    ship.vx = pace * ship.maxSpeed;
    steer(1, 0, true);
  }

  it('rams every enemy in its path', () => {
    launchShip();
    const line = OFFSETS.map((offset, i) => dummy(150 + 60 * i + offset, 0));
    until(() => ship.x > 600);
    expect(line.filter((enemy) => lost(enemy) === 0)).toEqual([]);
  });

  it.each([0, 1])('is stopped by a boss, with super-handling at %i', (superHandling) => {
    for (const offset of OFFSETS) {
      launchShip();
      ship.superHandling = superHandling;
      const boss = pin(sturdy('prism', 300 + offset, 0));
      play(1, () => expect(ship.x).toBeLessThan(boss.x - boss.radius));
      expect(lost(boss)).toBeGreaterThan(0);
    }
  });

  it('is stopped by a rock', () => {
    for (const offset of OFFSETS) {
      launchShip();
      const rock = placeRock(300 + offset, 0, 42);
      const struck = listen('rock_hit');
      until(() => struck.length > 0, 1);
      expect(ship.x).toBeLessThan(rock.x);
    }
  });

  it('is hit by a shot in its path', () => {
    for (const offset of OFFSETS) {
      launchShip();
      const gunner = buoy(400 + offset, 0, 'spitter');
      fireShot(gunner, Math.PI, 250);
      placeAt(gunner, 0, 500);
      until(() => ship.x > 600);
      expect(game.lastHurtBy).toBe('spitter');
    }
  });
});
