import { expect, it } from 'vitest';
import { shape } from '../../../src/view/art/kit/shape.ts';

it('an outline from the x axis back to it is completed by its reflection', () => {
  expect(shape('9 0, 2 4, -3 5, -6 0')).toEqual(shape('9 0, 2 4, -3 5, -6 0, -3 -5, 2 -4'));
});

it('a line along the x axis stays a line', () => {
  expect(shape('9 0, -6 0')).toEqual([
    { x: 9, y: 0 },
    { x: -6, y: 0 },
  ]);
});

it('a curve bends toward its control point, and no more than half way', () => {
  const heights = shape('0 1, ~5 9, 10 1').map(({ y }) => y);
  expect([heights[0], heights.at(-1)]).toEqual([1, 1]);
  expect(Math.max(...heights)).toBeGreaterThan(4.5);
  expect(Math.max(...heights)).toBeLessThanOrEqual(5);
});
