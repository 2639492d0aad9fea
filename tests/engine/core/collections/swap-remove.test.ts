import { expect, it } from 'vitest';
import { swapRemove } from '../../../../src/engine/index.ts';

it.each([
  [0, 'cb'],
  [2, 'ab'],
  [3, 'abc'],
  [-1, 'abc'],
])('swap-removes index %i of abc to leave %s', (index, left) => {
  const items = ['a', 'b', 'c'];
  swapRemove(items, index);
  expect(items.join('')).toBe(left);
});
