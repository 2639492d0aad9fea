import { expect, it } from 'vitest';
import { BoundedQueue } from '../../../../src/engine/core/collections/bounded-queue.ts';
import { drained } from '../../support.ts';

function queueOf(...values: number[]) {
  const queue = new BoundedQueue(2, () => ({ value: 0 }));
  for (const value of values) Object.assign(queue.claim() ?? {}, { value });
  return queue;
}

it('keeps the oldest items in order, and counts those that did not fit', () => {
  const queue = queueOf(1, 2, 3, 4, 5);
  expect([queue.length, queue.capacity, queue.dropped]).toEqual([2, 2, 3]);
  expect(drained(queue)).toEqual([{ value: 1 }, { value: 2 }]);
  expect(drained(queue)).toEqual([]);
});

it('remembers its drops until it is cleared', () => {
  const queue = queueOf(1, 2, 3);
  drained(queue);
  expect(queue.dropped).toBe(1);
  queue.clear();
  expect(queue.dropped).toBe(0);
});

it('does not hand the same items to a reader that threw', () => {
  const queue = queueOf(1, 2);
  expect(() =>
    queue.drain(() => {
      throw new Error('bad item');
    }),
  ).toThrow('bad item');
  expect(drained(queue)).toEqual([]);
});
