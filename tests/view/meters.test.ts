import { expect, it } from 'vitest';
import { contrast, FLASH_AREA_LIMIT, flashingAreas } from './meters.ts';

const FPS = 60;
const SIDE = 18;
const BLACK = [0, 0, 0];
const WHITE = [255, 255, 255];

/** Two seconds in which a square in the middle alternates between two colours, `hertz` times a second. */
function strobe(hertz: number, on: number[], off: number[], side = SIDE) {
  const isInside = (place: number) => Math.abs(place + 0.5 - SIDE / 2) < side / 2;
  return Array.from({ length: 2 * FPS }, (_, frame) => {
    const isOn = Math.floor((2 * hertz * frame) / FPS) % 2 === 1;
    const data = Array.from({ length: SIDE * SIDE }, (_, at) => [
      ...(isOn && isInside(at % SIDE) && isInside(Math.floor(at / SIDE)) ? on : off),
      255,
    ]).flat();
    return { width: SIDE, height: SIDE, data };
  });
}

it('contrast runs from 1 to 21, and mid grey on white is the known 4.5', () => {
  const picture = { width: 3, height: 1, data: [0, 255, 0x76].flatMap((v) => [v, v, v, 255]) };
  expect(contrast(picture, [0], [1])).toBeCloseTo(21);
  expect(contrast(picture, [2], [1])).toBeCloseTo(4.54);
  expect(contrast(picture, [2], [2])).toBe(1);
});

it('four flashes a second fail, and three pass', () => {
  expect(flashingAreas(strobe(4, WHITE, BLACK), FPS)).toEqual({ general: 1, red: 0 });
  expect(flashingAreas(strobe(3, WHITE, BLACK), FPS)).toEqual({ general: 0, red: 0 });
});

it('a strobe passes if it is faint, small, or bright throughout', () => {
  const general = (...args: Parameters<typeof strobe>) =>
    flashingAreas(strobe(...args), FPS).general;
  expect(general(10, [85, 85, 85], BLACK)).toBe(0);
  expect(general(10, [95, 95, 95], BLACK)).toBe(1);
  expect(general(10, WHITE, [235, 235, 235])).toBe(0);
  expect(general(10, WHITE, BLACK, 2)).toBeLessThan(FLASH_AREA_LIMIT);
  expect(general(10, WHITE, BLACK, 4)).toBeGreaterThan(FLASH_AREA_LIMIT);
});

it('a red strobe fails even when its luminance hardly changes', () => {
  expect(flashingAreas(strobe(5, [255, 0, 0], [0, 140, 140]), FPS)).toEqual({ general: 0, red: 1 });
});
