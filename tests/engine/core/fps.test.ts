import { beforeEach, expect, it } from 'vitest';
import { getSmoothedFps, resetSmoothedFps, tickFps } from '../../../src/engine/index.ts';

beforeEach(resetSmoothedFps);

it('starts at 60, is barely moved by one slow frame, and settles on the true rate', () => {
  expect(getSmoothedFps()).toBeCloseTo(60);
  tickFps(1 / 30);
  expect(getSmoothedFps()).toBeCloseTo(57.14);
  for (let i = 0; i < 300; i++) tickFps(1 / 30);
  expect(getSmoothedFps()).toBeCloseTo(30);
});

it('ignores frame times that cannot be real', () => {
  [0, -1, NaN, Infinity].forEach(tickFps);
  expect(getSmoothedFps()).toBeCloseTo(60);
});
