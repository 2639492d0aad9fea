import { expect, it } from 'vitest';
import { formatCount, formatNumber } from '../../../src/engine/core/format.ts';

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
])('shortens %d to %s', (value, text) => {
  expect(formatNumber(value)).toBe(text);
});

it.each([
  [-0.2, '0'],
  [999.4, '999'],
  [999.5, '1,000'],
  [-123_456, '-123,456'],
  [16_000_000, '16,000,000'],
])('counts %d as %s', (value, text) => {
  expect(formatCount(value)).toBe(text);
});
