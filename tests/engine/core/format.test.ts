import { expect, it } from 'vitest';
import { formatNumber } from '../../../src/engine/index.ts';

it.each([
  [0, '0'],
  [-0.01, '0'],
  [12.34, '12.3'],
  [999, '999'],
  [1000, '1K'],
  [-1250, '-1.3K'],
  [999_999, '1M'],
  [34_560_000, '34.6M'],
  [2e9, '2B'],
])('writes %d as %s', (value, text) => {
  expect(formatNumber(value)).toBe(text);
});
