import { expect, it } from 'vitest';
import { createFrameCap } from '../../src/stage/frame-cap.ts';

it.each([
  [60, null, 1],
  [60, 30, 2],
  [59.94, 60, 1],
  [59.94, 30, 2],
  [60, 120, 1],
  [90, 60, 1],
  [119.88, 60, 2],
  [144, 60, 2],
  [144, 120, 1],
  [165, 30, 5],
  [240, 60, 4],
])('a %d Hz display capped at %s runs one frame in %d, evenly', (hz, cap, every) => {
  const isDue = createFrameCap();
  // Safari and Firefox round their timestamps to the millisecond.
  const frames = Array.from({ length: hz * 10 }, (_, i) => i);
  const run = frames.filter((i) => isDue(Math.round((i * 1000) / hz), cap)).slice(30);
  expect(new Set(run.slice(1).map((i, at) => i - run[at]!))).toEqual(new Set([every]));
});

it('a stall is not made up with a burst', () => {
  const isDue = createFrameCap();
  expect([0, 5000, 5017, 5033].map((ms) => isDue(ms, 30))).toEqual([true, true, false, true]);
});
