import fc from 'fast-check';
import { expect, it } from 'vitest';
import { TIERS } from '../../src/gpu/index.ts';
import { lightSize, pictureSize, RESOURCES } from '../../src/gpu/picture/resources.ts';
import { SEEDED } from '../engine/support.ts';

const HD = { width: 1280, height: 720 };

it('the tiers hold 20,000, 250,000 and 1,000,000 particles', () => {
  const totals = Object.values(TIERS).map(({ cues, effects, motes }) => cues + effects + motes);
  expect(totals).toEqual([20_000, 250_000, 1_000_000]);
});

it.each([
  ['at the pixel ratio', 2, Infinity, 8192, [2560, 1440]],
  ['within the pixel budget', 3, 1920 * 1080, 8192, [1920, 1080]],
  ['within the GPU’s longest side', 3.5, Infinity, 4096, [4096, 2304]],
] as const)('a picture is drawn %s', (_, ratio, pixels, side, [width, height]) => {
  expect(pictureSize(HD, ratio, pixels, side)).toEqual({ width, height });
});

it('any view gives targets of whole pixels within the limit, and a picture of its shape', () => {
  const side = fc.double({ min: 1, max: 20_000, noNaN: true });
  const ratio = fc.double({ min: 0.25, max: 5, noNaN: true });
  const tier = fc.constantFrom(...Object.values(TIERS));
  const property = fc.property(side, side, ratio, tier, (width, height, dpr, budget) => {
    const picture = pictureSize({ width, height }, dpr, budget.pixels, 4096);
    const light = lightSize({ width, height }, picture, budget);
    const sizes = Object.values(RESOURCES).flatMap(({ size }) => size?.({ picture, light }) ?? []);
    for (const size of [picture, ...sizes]) {
      for (const length of [size.width, size.height])
        expect(Number.isInteger(length) && length >= 1 && length <= 4096).toBe(true);
    }
    expect((picture.width - 1) * (picture.height - 1)).toBeLessThanOrEqual(budget.pixels);
    expect(Math.abs(picture.width * height - picture.height * width)).toBeLessThanOrEqual(
      width + height,
    );
  });
  fc.assert(property, SEEDED);
});

it('the particle light has one size at any pixel ratio from 1 up', () => {
  for (const ratio of [1, 1.5, 2, 3])
    expect(lightSize(HD, pictureSize(HD, ratio, Infinity, 8192), TIERS.high)).toEqual(HD);
});
