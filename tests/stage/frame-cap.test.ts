import { expect, it } from 'vitest';
import { createFrameCap } from '../../src/stage/frame-cap.ts';

it.each([
  [60, null, 60],
  [60, 30, 30],
  [59.94, 60, 59.94],
  [60, 120, 60],
  [144, 60, 60],
  [144, 120, 120],
  [240, 30, 30],
])('a %d Hz display capped at %s runs %d frames a second', (hz, cap, fps) => {
  const isDue = createFrameCap();
  const stamps = Array.from({ length: hz * 10 }, (_, i) => (i * 1000) / hz + (i % 3) * 0.4);
  expect(stamps.filter((ms) => isDue(ms, cap)).length / 10).toBeCloseTo(fps, 0);
});

it('a stall is not made up with a burst', () => {
  const isDue = createFrameCap();
  expect([0, 5000, 5008, 5016, 5033].map((ms) => isDue(ms, 30))).toEqual([
    true,
    true,
    false,
    false,
    true,
  ]);
});
