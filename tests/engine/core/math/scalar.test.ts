import { expect, it } from 'vitest';
import { approach, clamp, countDown, lerp, lerpClamped } from '../../../../src/engine/index.ts';

it('interpolates past the ends, unless clamped', () => {
  expect([-1, 0.25, 2].map((t) => lerp(10, 30, t))).toEqual([-10, 15, 50]);
  expect([-1, 0.25, 2].map((t) => lerpClamped(10, 30, t))).toEqual([10, 15, 30]);
});

it('clamps at both ends', () => {
  expect([-5, 2, 5].map((value) => clamp(value, 1, 3))).toEqual([1, 2, 3]);
});

it('approaches a target from either side without passing it', () => {
  expect([0, 4, 6, 10].map((value) => approach(value, 5, 2))).toEqual([2, 5, 5, 8]);
  expect([countDown(3, 1), countDown(0.5, 1)]).toEqual([2, 0]);
});
