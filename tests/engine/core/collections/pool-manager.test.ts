import { beforeEach, expect, it } from 'vitest';
import { mulberry32, PoolManager, startNewGame } from '../../../../src/engine/index.ts';

const LOOT = [
  { poolId: 'loot', entryId: 'scrap', weight: 2 },
  { poolId: 'loot', entryId: 'gem', weight: 1 },
  { poolId: 'loot', entryId: 'scrap', weight: 1 },
  { poolId: 'loot', entryId: 'myth', weight: 0 },
];

beforeEach(() => PoolManager.init([...LOOT, { poolId: 'foes', entryId: 'mite', weight: 1 }]));

it('groups rows by pool, until the next init replaces them all', () => {
  expect(PoolManager.getAll('loot')).toEqual(LOOT);
  expect(PoolManager.has('foes')).toBe(true);
  PoolManager.init(LOOT);
  expect(PoolManager.has('foes')).toBe(false);
});

it('picks in proportion to weight', () => {
  const rng = mulberry32(1);
  const picks = Array.from({ length: 4000 }, () => PoolManager.pick('loot', rng));
  expect(new Set(picks)).toEqual(new Set(['scrap', 'gem']));
  expect(picks.filter((id) => id === 'gem').length / picks.length).toBeCloseTo(0.25, 1);
});

it('picks several without a repeat, and stops when the pool runs out', () => {
  expect(PoolManager.pickN('loot', 1, mulberry32(1))).toHaveLength(1);
  expect(PoolManager.pickN('loot', 9, mulberry32(1)).sort()).toEqual(['gem', 'scrap']);
});

it('has nothing to give from an unknown pool', () => {
  expect(PoolManager.pick('nowhere')).toBeUndefined();
  expect([PoolManager.pickN('nowhere', 2), PoolManager.getAll('nowhere')]).toEqual([[], []]);
});

it("draws on the run's generator unless it is given another", () => {
  const picksOf = (seed: string) => {
    startNewGame({ seed });
    return Array.from({ length: 40 }, () => PoolManager.pick('loot'));
  };
  expect(picksOf('a')).toEqual(picksOf('a'));
  expect(picksOf('a')).not.toEqual(picksOf('b'));
});
