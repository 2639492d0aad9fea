import { beforeEach, expect, it } from 'vitest';
import {
  game,
  mulberry32,
  rand,
  randInt,
  randRange,
  randTo,
  type Rng,
  seededRandom,
  weightedPick,
} from '../../../../src/engine/index.ts';

const draw = (rng: Rng, count = 2000) => Array.from({ length: count }, () => rng());

beforeEach(() => {
  game.rngState = 1;
});

it('follows the Mulberry32 sequence', () => {
  expect(draw(mulberry32(1), 3)).toEqual([
    0.6270739405881613, 0.002735721180215478, 0.5274470399599522,
  ]);
});

it("keeps the run's generator in the run's state", () => {
  expect(draw(rand, 5)).toEqual(draw(mulberry32(1), 5));
  expect(game.rngState).not.toBe(1);
});

it("makes a generator from any text, which leaves the run's alone", () => {
  expect(draw(seededRandom('nebula'), 5)).toEqual(draw(seededRandom('nebula'), 5));
  expect(draw(seededRandom('nebula'), 5)).not.toEqual(draw(seededRandom('nebulb'), 5));
  expect(game.rngState).toBe(1);
});

it.each([
  ['rand', rand, 0, 1],
  ['randTo', () => randTo(4), 0, 4],
  ['randRange', () => randRange(-3, 2), -3, 2],
])('%s fills its range, short of the top', (_, rng, min, max) => {
  const values = draw(rng);
  expect(values.every((value) => value >= min && value < max)).toBe(true);
  expect(Math.min(...values)).toBeCloseTo(min, 1);
  expect(Math.max(...values)).toBeCloseTo(max, 1);
});

it('includes both ends among its integers', () => {
  expect(new Set(draw(() => randInt(-1, 2)))).toEqual(new Set([-1, 0, 1, 2]));
});

it('gives each item a share of the roll by its weight, and none to the weightless', () => {
  const pick = (roll: number) =>
    weightedPick(
      [0, 1, -5, 3, 0],
      (weight) => weight,
      () => roll,
    );
  expect([0, 0.24, 0.25, 1 - Number.EPSILON].map(pick)).toEqual([1, 1, 3, 3]);
  expect(weightedPick([0, -1], (weight) => weight)).toBeUndefined();
});
