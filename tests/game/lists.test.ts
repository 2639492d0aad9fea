import { expect, it } from 'vitest';
import { keepWhere } from '../../src/game/lists.ts';

it('keeps what is wanted in order, and what is added on the way without visiting it', () => {
  const items = [1, 2, 3, 4];
  keepWhere(items, (item) => {
    if (item % 2 === 1) items.push(10 * item + 1);
    return item % 2 === 0;
  });
  expect(items).toEqual([2, 4, 11, 31]);
});
