import { expect, it } from 'vitest';
import {
  easeIn,
  easeInOut,
  easeOut,
  easeOutCubic,
  smoothstep,
  smoothstepRange,
} from '../../../../src/engine/index.ts';

it.each([
  ['easeIn', easeIn, [1 / 16, 1 / 4, 9 / 16]],
  ['easeOut', easeOut, [7 / 16, 3 / 4, 15 / 16]],
  ['easeInOut', easeInOut, [1 / 8, 1 / 2, 7 / 8]],
  ['easeOutCubic', easeOutCubic, [37 / 64, 7 / 8, 63 / 64]],
  ['smoothstep', smoothstep, [5 / 32, 1 / 2, 27 / 32]],
])('%s runs from 0 to 1 along its curve', (_, ease, quarters) => {
  expect([0, 0.25, 0.5, 0.75, 1].map(ease)).toEqual([0, ...quarters, 1]);
});

it('smooths over a range that rises, falls or is empty, and is flat outside it', () => {
  const values = [0, 12.5, 15, 99];
  expect(values.map((value) => smoothstepRange(10, 20, value))).toEqual([0, 5 / 32, 0.5, 1]);
  expect(values.map((value) => smoothstepRange(20, 10, value))).toEqual([1, 27 / 32, 0.5, 0]);
  expect(values.map((value) => smoothstepRange(15, 15, value))).toEqual([0, 0, 1, 1]);
});
