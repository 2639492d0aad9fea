import { beforeEach, expect, it } from 'vitest';
import { effectQueue, showEffect } from '../../../src/engine/vfx/effects.ts';
import { drained } from '../support.ts';

// Effects are named by a game; the engine has none of its own.
const PUFF = 'puff' as Parameters<typeof showEffect>[0];

beforeEach(() => effectQueue.clear());

it('passes on the velocity of a cause that has one, and never that of an earlier cause', () => {
  showEffect(PUFF, { x: 1, y: 2, vx: 3, vy: 4 }, 5, 6, 'kettle');
  expect(drained(effectQueue)).toEqual([
    { name: PUFF, x: 1, y: 2, vx: 3, vy: 4, size: 5, color: 6, source: 'kettle' },
  ]);
  showEffect(PUFF, { x: 1, y: 2 }, 5, 6);
  expect(drained(effectQueue)).toMatchObject([{ vx: 0, vy: 0, source: '' }]);
});

it('drops and counts what does not fit', () => {
  for (let i = 0; i < effectQueue.capacity + 3; i++) showEffect(PUFF, { x: 0, y: 0 }, 1, 0);
  expect([effectQueue.length, effectQueue.dropped]).toEqual([effectQueue.capacity, 3]);
});
