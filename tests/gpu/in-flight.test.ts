import { expect, it } from 'vitest';
import { InFlight } from '../../src/gpu/in-flight.ts';

it.each([
  [10, 2],
  [60, 2],
  [144, 5],
  [0, 2],
])('at %i Hz, %i pictures may be in flight', (rate, most) => {
  const pictures = new InFlight();
  while (!pictures.isFull) pictures.add(rate && 1 / rate);
  expect(pictures.submitted).toBe(most);
});
