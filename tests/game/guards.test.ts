import { beforeEach, describe, expect, it } from 'vitest';
import type { Matriarch } from '../../src/content/bosses/matriarch/rules.ts';
import type { Serpent } from '../../src/content/bosses/serpent/rules.ts';
import { BOSSES, type BossId } from '../../src/content/index.ts';
import { along, angle, dist, game, type Point, ship, world } from '../../src/engine/index.ts';
import { placeArena } from '../../src/game/bosses/arena.ts';
import { activeBosses, sendBoss, startBossFight } from '../../src/game/bosses/fight.ts';
import { EXPOSURE, isExposed } from '../../src/game/bosses/guard.ts';
import type { Boss } from '../../src/game/catalog/enemy.ts';
import { idsOf } from '../../src/game/catalog/table.ts';
import { takeDust } from '../../src/game/dust/banks.ts';
import { currentGoal, currentObjective, keepOut } from '../../src/game/run/orders.ts';
import { circle, ram } from './flying.ts';
import {
  begin,
  describeEach,
  hit,
  listen,
  lost,
  moveTo,
  play,
  steer,
  step,
  toughen,
  until,
} from './harness.ts';
import { beginArena, sealArena, wearDown } from './voyage.ts';

/** A boss to the ship's east, which makes no attack unless it is told to. */
function meet(id: BossId): Boss {
  toughen();
  const boss = startBossFight(id, { x: 400, y: 0 });
  game.spawnProfile = 'none';
  boss.actionTimer = 1e6;
  step();
  return boss;
}

describeEach('the guard of each boss', idsOf(BOSSES), {
  juggernaut: [
    'falls to a ram from behind, and a ram from ahead hurts the ship',
    () => {
      const boss = meet('juggernaut');
      boss.own.reelTimer = 10;
      hit(boss, 1e9);
      ram(along(boss, Math.PI, boss.radius), 0);
      expect([lost(boss), isExposed(boss), game.lastHurtBy]).toEqual([0, false, 'juggernaut']);
      play(0.5);
      const goal = currentGoal()!;
      ram(goal, goal.heading!);
      expect([goal.by, isExposed(boss)]).toEqual(['ram', true]);
    },
  ],
  nautilus: [
    'falls only to a loop, for which it brings the dust',
    () => {
      takeDust(ship, 1500);
      const boss = meet('nautilus');
      hit(boss, 1e9);
      ram(along(boss, 0, boss.radius), Math.PI);
      expect([lost(boss), isExposed(boss)]).toEqual([0, false]);
      const goal = currentGoal()!;
      circle(goal, goal.radius, 1, 8, () => isExposed(boss));
      expect([goal.by, isExposed(boss)]).toEqual(['loop', true]);
    },
  ],
  matriarch: [
    'falls when a whole clutch is smashed, and not when the last egg hatches',
    () => {
      const boss = meet('matriarch') as Matriarch;
      const smash = () => ram(currentGoal()!, angle(currentGoal()!, boss) + Math.PI / 2);
      until(() => boss.own.eggs.length === 3);
      smash();
      smash();
      expect(currentObjective()!.progress).toBeCloseTo(2 / 3);
      until(() => world.typeCounts.lancer);
      step();
      expect([isExposed(boss), boss.own.eggs.length]).toEqual([false, 3]);
      for (let i = 0; i < 3; i++) smash();
      expect(isExposed(boss)).toBe(true);
    },
  ],
  prism: [
    'falls when its lance is lured onto the mirror',
    () => {
      const boss = meet('prism');
      const lanceAt = (at: Point) => {
        moveTo(at);
        Object.assign(boss, { attacks: 1, actionTimer: 0 });
        play(2);
      };
      lanceAt(along(boss, angle(currentGoal()!, boss), 400));
      expect([isExposed(boss), world.enemyBullets.length > 10]).toEqual([false, true]);
      lanceAt(currentGoal()!);
      expect(isExposed(boss)).toBe(true);
    },
  ],
  maelstrom: [
    'falls to a close lap, clockwise and not the other way',
    () => {
      const boss = meet('maelstrom');
      circle(boss, 280, -1, 10, () => isExposed(boss));
      expect(isExposed(boss)).toBe(false);
      circle(boss, 280, 1, 12, () => isExposed(boss));
      expect(isExposed(boss)).toBe(true);
    },
  ],
  serpent: [
    'falls to a ram through its soft coils, and the rest hurt the ship',
    () => {
      const boss = meet('serpent') as Serpent;
      play(7);
      boss.own.reelTimer = 10;
      play(1);
      const across = (coil: Point) => angle({ x: 0, y: 0 }, coil);
      expect(game.damageTaken).toBe(0);
      ram(keepOut()[2]!, across(keepOut()[2]!));
      expect([isExposed(boss), game.lastHurtBy]).toEqual([false, 'serpent']);
      moveTo(currentGoal()!);
      step();
      expect(isExposed(boss)).toBe(false);
      ram(currentGoal()!, across(currentGoal()!));
      expect([isExposed(boss), keepOut()]).toEqual([true, []]);
    },
  ],
});

describe('a boss', () => {
  beforeEach(() => begin());

  it('is open to guns for a while once its guard falls, and the HUD says so', () => {
    const broken = listen('guard_broken');
    const boss = meet('juggernaut');
    boss.attacks = 1;
    expect(currentObjective()!.order).toMatch(/behind/);
    ram(currentGoal()!, currentGoal()!.heading!);
    expect(broken).toMatchObject([{ str1: 'juggernaut' }]);
    expect(currentObjective()!.order).toMatch(/guard is down/);
    const before = lost(boss);
    hit(boss, 10);
    expect(before).toBeGreaterThan(0.03 * boss.hpMax);
    expect(lost(boss)).toBeGreaterThan(before + 5);
    expect(until(() => !isExposed(boss))).toBeGreaterThan(EXPOSURE.seconds - 0.5);
  });

  it('in the open leaves the swarm coming, and keeps up with a ship that boosts away', () => {
    toughen();
    game.spawnProfile = 'open';
    const boss = sendBoss('matriarch');
    expect(game.spawnProfile).toBe('open');
    game.spawnProfile = 'none';
    steer(ship.x - boss.x, ship.y - boss.y, true);
    play(20, () => (ship.heat = 0));
    expect(dist(boss, ship)).toBeLessThan(1300);
    expect(boss.attacks).toBeGreaterThan(3);
    expect(game.damageTaken).toBeGreaterThan(0);
  });

  it('with a twin leaves the arena sealed until both are dead, and they pay one artifact', () => {
    beginArena(3);
    placeArena('prism', 'serpent');
    sealArena();
    const [first, second] = activeBosses();
    expect(dist(first!, second!)).toBeGreaterThan(first!.radius + second!.radius);
    wearDown(first!);
    hit(first!, 1e9);
    step();
    expect([game.sealedArena, game.activeBossId, game.portal]).toEqual([true, 'serpent', null]);
    wearDown(second!);
    hit(second!, 1e9);
    step();
    expect([game.sealedArena, game.bossKills, world.artifactBoxes.length]).toEqual([false, 2, 1]);
  });
});
