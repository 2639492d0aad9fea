import { beforeEach, expect, it } from 'vitest';
import { Clock } from '../../../src/engine/index.ts';

beforeEach(() => Clock.reset());

it('moves a sixtieth of a second with each step, and returns to zero', () => {
  for (let i = 0; i < 60; i++) Clock.advanceSimStep();
  expect(Clock.now()).toBeCloseTo(1000, 9);
  Clock.reset();
  expect([Clock.now(), Clock.uniqueNow()]).toEqual([0, 0]);
});

it('gives ever higher unique times within one step, even ten hours in', () => {
  for (let i = 0; i < 10 * 3600 * 60; i++) Clock.advanceSimStep();
  const times = Array.from({ length: 50_000 }, () => Clock.uniqueNow());
  expect(times.every((time, i) => i === 0 || time > times[i - 1]!)).toBe(true);
  expect(times.at(-1)).toBeCloseTo(Clock.now(), 0);
});
