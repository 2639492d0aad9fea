import { expect, it } from 'vitest';
import { acquireSet, getPoolStats, Recycler, releaseSet } from '../../../../src/engine/index.ts';

it('hands a released set out again, empty, and to one holder only', () => {
  const set = acquireSet().add(7);
  releaseSet(set);
  expect(acquireSet()).toBe(set);
  expect(set.size).toBe(0);
  expect(acquireSet()).not.toBe(set);
});

it('keeps no more spare sets than its capacity', () => {
  Array.from({ length: 600 }, acquireSet).forEach(releaseSet);
  expect(getPoolStats().find(({ name }) => name === 'hit sets')).toMatchObject({
    spare: 512,
    capacity: 512,
  });
});

it('reports how many objects a named pool has made and has spare', () => {
  const pool = new Recycler(8, () => ({}), 'crates');
  pool.release(pool.acquire());
  const [first] = [pool.acquire(), pool.acquire()];
  pool.release(first);
  expect(getPoolStats()).toContainEqual({ name: 'crates', spare: 1, capacity: 8, made: 2 });
});
