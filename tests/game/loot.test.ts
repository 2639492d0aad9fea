import { beforeEach, describe, expect, it } from 'vitest';
import { ENEMIES, PICKUPS } from '../../src/content/index.ts';
import { WEAPON_BOX_SIT_TIME } from '../../src/engine/core/config/index.ts';
import {
  dist,
  game,
  sendCommand,
  ship,
  SIM_DT,
  world,
  xpForLevel,
} from '../../src/engine/index.ts';
import { PICK_CARD } from '../../src/game/cards/choice.ts';
import { idsOf } from '../../src/game/catalog/table.ts';
import { attractXp } from '../../src/game/combat/powers.ts';
import { promote, spawnEnemy } from '../../src/game/horde/roster.ts';
import {
  artifactInterval,
  BOX_RADIUS,
  dropArtifactBox,
  dropWeaponBox,
} from '../../src/game/loot/boxes.ts';
import { dropPickup } from '../../src/game/loot/pickups.ts';
import { dropXp, MAX_ORBS } from '../../src/game/loot/xp.ts';
import { nextMilestone, STREAK } from '../../src/game/progress/streaks.ts';
import { choices, loadout, voyage } from '../../src/game/state.ts';
import {
  begin,
  describeEach,
  dummy,
  hit,
  listen,
  lost,
  placeRock,
  play,
  slay,
  steer,
  step,
  until,
  xpEarned,
} from './harness.ts';

beforeEach(() => begin());

function touch(kind: keyof typeof PICKUPS): void {
  dropPickup({ x: 200, y: 0 }, kind);
  play(0.2);
  expect(world.pickups).toHaveLength(1);
  steer(1, 0);
  until(() => world.pickups.length === 0);
  steer(0, 0);
}

describeEach('each pickup', idsOf(PICKUPS), {
  repair: [
    'mends a quarter of the hull',
    () => {
      ship.hp = 10;
      touch('repair');
      expect(ship.hp).toBe(10 + ship.hpMax / 4);
    },
  ],
  magnet: [
    'draws in every crystal there is',
    () => {
      dropXp(-3000, 2000, 7);
      touch('magnet');
      expect(game.magnetIconTimer).toBeGreaterThan(0);
      until(() => xpEarned() === 7);
    },
  ],
  bomb: [
    'blasts most of the screen',
    () => {
      const [near, far] = [dummy(200, 450), dummy(-600, 0)];
      touch('bomb');
      play(1.2);
      expect([lost(near) > 0, lost(far)]).toEqual([true, 0]);
    },
  ],
});

describe('XP', () => {
  it('merges past the cap on crystals, and none is lost', () => {
    const count = 2 * MAX_ORBS;
    for (let i = 0; i < count; i++)
      hit(spawnEnemy('lancer', 300 + 30 * (i % 20), 30 * Math.floor(i / 20)), 1e9);
    until(() => world.enemies.length === 0, 0.1);
    expect(world.xpOrbs).toHaveLength(MAX_ORBS);
    const fromStreaks = xpEarned();
    attractXp(Infinity);
    until(() => world.xpOrbs.length === 0);
    expect(xpEarned() - fromStreaks).toBeCloseTo(count * ENEMIES.lancer.xp);
  });

  it('catches up with a boosting ship', () => {
    steer(1, 0, true);
    play(1);
    dropXp(ship.x - 60, 0, 1);
    until(() => xpEarned() === 1, 2);
  });
});

describe('boxes', () => {
  it('an elite leaves a weapon box, which opens on weapons when sat on', () => {
    hit(promote(spawnEnemy('mite', 40, 0), 'swift'), 1e9);
    expect(until(() => game.phase === 'levelup')).toBeCloseTo(WEAPON_BOX_SIT_TIME, 1);
    expect(choices().offers.map(({ type }) => type)).toEqual(['weapon', 'weapon', 'weapon']);
    expect([game.level, world.weaponBoxes]).toEqual([1, []]);
  });

  it('a weapon box that is flown over stays shut, and loses its charge', () => {
    dropWeaponBox({ x: 300, y: 0 });
    steer(1, 0);
    play(3);
    expect(world.weaponBoxes).toMatchObject([{ charge: 0 }]);
  });

  it('two artifact boxes opened at a touch are offered in turn, without the artifact taken', () => {
    dropArtifactBox(ship);
    dropArtifactBox(ship);
    step();
    sendCommand(PICK_CARD, 0);
    expect(choices().offers.map(({ type }) => type)).toEqual(['artifact', 'artifact', 'artifact']);
    expect(choices().offers.map(({ id }) => id)).not.toContain(loadout().artifacts[0]!.id);
    sendCommand(PICK_CARD, 0);
    expect([game.phase, loadout().artifacts.length]).toEqual(['playing', 2]);
  });

  it('never lie inside a rock', () => {
    const rock = placeRock(400, 0, 100);
    dropWeaponBox(rock);
    expect(dist(world.weaponBoxes[0]!, rock)).toBeGreaterThanOrEqual(
      rock.radius + BOX_RADIUS - 1e-6,
    );
  });

  it('luck makes elites drop more pickups', () => {
    const dropsAt = (fortune: number) => {
      begin();
      ship.luck = fortune;
      for (let i = 0; i < 60; i++) hit(promote(spawnEnemy('mite', 700, 0), 'swift'), 1e9);
      step();
      return world.pickups.length;
    };
    expect(dropsAt(1.6)).toBeGreaterThan(1.2 * dropsAt(1));
  });
});

describe('the artifact curve', () => {
  it.each([
    [0, 60],
    [50, 60],
    [125, 210],
    [200, 360],
    [900, 360],
  ])('at %i kills a minute, waits %i s', (rate, seconds) => {
    voyage().killsPerMinute = rate;
    play(1, () => (voyage().killsPerMinute = rate));
    expect(world.artifactProgress * seconds).toBeCloseTo(1, 1);
    expect(artifactInterval(rate)).toBe(seconds);
  });

  it('drops one box, at the first kill after its time', () => {
    play(59);
    slay(1);
    play(1.5);
    expect(world.artifactBoxes).toEqual([]);
    slay(3);
    expect(world.artifactBoxes).toHaveLength(1);
  });

  it('follows the real rate of kills', () => {
    for (let i = 0; i < 240; i++) {
      slay(1);
      play(0.5 - SIM_DT);
    }
    expect(Math.abs(voyage().killsPerMinute - 120)).toBeLessThan(6);
  });
});

describe('a streak', () => {
  it('pays XP at each milestone, and they double', () => {
    const milestones = listen('streak');
    slay(STREAK.first - 1);
    expect(xpEarned()).toBe(0);
    play(STREAK.window - 0.1);
    slay(3 * STREAK.first + 1);
    expect(milestones.map(({ num1 }) => num1 / STREAK.first)).toEqual([1, 2, 4]);
    expect(xpEarned()).toBeCloseTo(3 * STREAK.share * xpForLevel(1));
  });

  it('ends when the kills stop, and is remembered', () => {
    slay(STREAK.first);
    play(STREAK.window + 0.1);
    expect([game.killStreak, game.bestStreak, nextMilestone()]).toEqual([
      0,
      STREAK.first,
      STREAK.first,
    ]);
  });
});
