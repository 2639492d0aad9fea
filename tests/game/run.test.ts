import { describe, expect, it, vi } from 'vitest';
import { ARSENAL, BOSSES } from '../../src/content/index.ts';
import type { Enemy } from '../../src/engine/core/state/index.ts';
import { enemyGrid, Entity, game, Modifiers, ship, Sig, world } from '../../src/engine/index.ts';
import { idsOf } from '../../src/game/catalog/table.ts';
import { promote, spawnEnemy } from '../../src/game/horde/roster.ts';
import { begin, bullets, play, step, sturdy } from './harness.ts';
import { beginMelee } from './melee.ts';

const MELEES = idsOf(BOSSES).map((boss, i) => ({
  boss,
  weapons: idsOf(ARSENAL).filter((_, j) => j % 4 === i),
}));

describe.each(MELEES)('a melee with $boss', ({ boss, weapons }) => {
  it('fires no signal while a query of the grid is being read', () => {
    beginMelee(weapons, boss);
    let signals = 0;
    let staleReads = 0;
    const [fire, query] = [Sig.fire.bind(Sig), enemyGrid.query.bind(enemyGrid)];
    const spies = [
      vi.spyOn(Sig, 'fire').mockImplementation((...args) => {
        signals++;
        fire(...args);
      }),
      vi.spyOn(enemyGrid, 'query').mockImplementation((...args) => {
        const signalsThen = signals;
        return new Proxy(query(...args), {
          get(found, key) {
            if (signals !== signalsThen) staleReads++;
            return Reflect.get(found, key) as unknown;
          },
        });
      }),
    ];
    try {
      play(6);
    } finally {
      for (const spy of spies) spy.mockRestore();
    }
    expect([game.kills > 20, staleReads]).toEqual([true, 0]);
  });

  it('keeps its books: every id, count and hit set has one live owner', () => {
    beginMelee(weapons, boss);
    play(15, () => {
      const counted = Object.values(world.typeCounts).reduce((sum, count) => sum + count);
      expect([Entity.count - 1, counted]).toEqual([world.enemies.length, world.enemies.length]);
      const isSound = (enemy: Enemy) =>
        Entity.get(enemy.eid) === enemy && Number.isFinite(enemy.x + enemy.y + enemy.hp);
      expect(world.enemies.every(isSound)).toBe(true);
      expect(new Set(bullets().map(({ hits }) => hits)).size).toBe(bullets().length);
    });
  });
});

it('leaves no id, modifier, forecast or order of an enemy behind it', () => {
  begin();
  const boss = sturdy('maelstrom', 400, 0);
  const gunner = sturdy('needle', -400, 0);
  step();
  const slow = { stat: 'thrust', mode: 'percent', value: -0.5 } as const;
  Modifiers.add({ ...slow, target: gunner.eid });
  Modifiers.add({ ...slow, target: ship.eid, creator: boss.eid });
  expect([world.forecasts.length > 0, world.deferred.length > 0]).toEqual([true, true]);
  boss.hp = gunner.hp = 0;
  step();
  expect([Entity.count, Modifiers.dump(), world.forecasts, world.deferred]).toEqual([
    1,
    [],
    [],
    [],
  ]);
});

it('gives a pooled enemy nothing of its last life', () => {
  begin();
  const first = { ...spawnEnemy('mite', 300, 0), eid: 0, actionTimer: 0 };
  const used = promote(spawnEnemy('aegis', 100, 100), 'warded');
  for (const [key, value] of Object.entries(used))
    if (typeof value === 'number' && key !== 'eid') Reflect.set(used, key, 1);
  Object.assign(used, { hp: 0, action: 'strike', burnSource: 'torch', lastHitBy: 'ram' });
  step();
  expect(spawnEnemy('mite', 300, 0)).toBe(used);
  expect({ ...used, eid: 0, actionTimer: 0 }).toEqual(first);
});
