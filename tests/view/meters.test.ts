import { expect, it } from 'vitest';
import { seededRandom } from '../../src/engine/core/math/index.ts';
import { contrast, FLASH_AREA_LIMIT, flashingAreas, meanTransitions } from './meters.ts';

const FPS = 60;
const SIDE = 18;
const BLACK = [0, 0, 0];
const WHITE = [255, 255, 255];

/** Two seconds of a square picture, from the colour of each pixel in each frame. */
function film(colourAt: (pixel: number, frame: number) => number[], side = SIDE) {
  return Array.from({ length: 2 * FPS }, (_, frame) => {
    const data = Array.from({ length: side * side }, (_, at) => [...colourAt(at, frame), 255]);
    return { width: side, height: side, data: data.flat() };
  });
}

const halfCycle = (hertz: number, frame: number) => Math.floor((2 * hertz * frame) / FPS);
const grey = (light: number) => Array<number>(3).fill(Math.round(255 * light ** (1 / 2.2)));

/** A square in the middle alternates between two colours, `hertz` times a second. */
function strobe(hertz: number, on: number[], off: number[], side = SIDE) {
  const isInside = (place: number) => Math.abs(place + 0.5 - SIDE / 2) < side / 2;
  return film((at, frame) => {
    const isOn = halfCycle(hertz, frame) % 2 === 1;
    return isOn && isInside(at % SIDE) && isInside(Math.floor(at / SIDE)) ? on : off;
  });
}

/** Every pixel fades in and out together, each to a depth of its own, from 0 to 1. */
function fade(hertz: number, colourAt: (amount: number, depth: number) => number[]) {
  return film((at, frame) =>
    colourAt((1 - Math.cos((2 * Math.PI * hertz * frame) / FPS)) / 2, (at % 5) / 4),
  );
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

it('a fade of uneven depth counts whole, though its pixels pass the threshold in different frames', () => {
  const toGrey = (amount: number, depth: number) => grey(amount * (0.12 + 0.8 * depth ** 3));
  expect(flashingAreas(fade(4, toGrey), FPS).general).toBe(1);
  expect(flashingAreas(fade(3, toGrey), FPS).general).toBe(0);

  const toRed = (amount: number, depth: number) => {
    const rest = Math.round(140 * (1 - amount) ** (0.3 + 4 * depth));
    return [Math.round(100 + 155 * amount), rest, rest];
  };
  expect(flashingAreas(fade(4, toRed), FPS).red).toBe(1);
});

it('the mean luminance finds a strobe that lights other pixels each time', () => {
  const scattered = (hertz: number, width = SIDE) =>
    film((at, frame) =>
      at % SIDE < width && 2 * (at % 5) + 1 === halfCycle(hertz, frame) % 10 ? WHITE : BLACK,
    );
  expect(flashingAreas(scattered(5), FPS).general).toBe(0);
  expect(meanTransitions(scattered(5), FPS)).toBe(10);
  expect(meanTransitions(scattered(5, SIDE / 3), FPS)).toBe(10);
  expect(meanTransitions(scattered(3), FPS)).toBe(6);
  expect(meanTransitions(strobe(10, [85, 85, 85], BLACK), FPS)).toBe(0);
});

it('small sprites that scroll past are no flash, but a fine pattern that reverses is', () => {
  const side = 96;
  const random = seededRandom('sprites');
  const sky = Array.from({ length: side * side }, () => (random() < 0.1 ? grey(0.3) : BLACK));
  const scrolling = film((at, frame) => sky[(at + frame) % sky.length]!, side);
  expect(flashingAreas(scrolling, FPS).general).toBeLessThan(FLASH_AREA_LIMIT);

  const chequers = film(
    (at, frame) => ((at + Math.floor(at / side) + halfCycle(5, frame)) % 2 ? grey(0.3) : BLACK),
    side,
  );
  expect(flashingAreas(chequers, FPS).general).toBe(0.5);
});

it('small flashes at different times do not add up, though each leaves a glow that fades for long', () => {
  const inTurn = film((at, frame) => {
    const age = frame - 10 * (at % 6);
    if (age < 0) return BLACK;
    if (age < 8) return age % 2 ? BLACK : WHITE;
    return age === 8 ? WHITE : grey(0.05 * (1 - age / 120));
  });
  expect(flashingAreas(inTurn, FPS).general).toBeCloseTo(1 / 6);
});
