import fc from 'fast-check';
import { expect, it } from 'vitest';
import { atan2, cos, exp, log, mulberry32, pow, sin } from '../../../../src/engine/index.ts';
import { SEEDED } from '../../support.ts';

const OFTEN = { ...SEEDED, numRuns: 2000 };

/** `fc.double` favours tiny numbers, so half of the cases are spread evenly instead. */
const between = (min: number, max: number) =>
  fc.oneof(
    fc.double({ min, max, noNaN: true }),
    fc.integer().map((seed) => min + mulberry32(seed)() * (max - min)),
  );

const relativeError = (ours: number, builtIn: number) => Math.abs(ours / builtIn - 1);

it('has sine and cosine within 1e-12 up to a thousand radians', () => {
  const property = fc.property(between(-1000, 1000), (x) => {
    expect(Math.abs(sin(x) - Math.sin(x))).toBeLessThan(1e-12);
    expect(Math.abs(cos(x) - Math.cos(x))).toBeLessThan(1e-12);
  });
  fc.assert(property, OFTEN);
});

it('has the arctangent within 1e-12 in every quadrant', () => {
  // Adding zero turns -0 into 0, which the built-in one tells apart.
  const part = between(-1e7, 1e7).map((n) => n + 0);
  const property = fc.property(part, part, (y, x) => {
    expect(Math.abs(atan2(y, x) - Math.atan2(y, x))).toBeLessThan(1e-12);
  });
  fc.assert(property, OFTEN);
});

it('has the exponential within a relative 1e-12', () => {
  const property = fc.property(between(-708, 709), (x) => {
    expect(relativeError(exp(x), Math.exp(x))).toBeLessThan(1e-12);
  });
  fc.assert(property, OFTEN);
});

it('has the logarithm within 1e-12', () => {
  const positive = fc.oneof(between(Number.MIN_VALUE, Number.MAX_VALUE), between(0.01, 10));
  const property = fc.property(positive, (x) => {
    expect(Math.abs(log(x) - Math.log(x))).toBeLessThan(1e-12);
  });
  fc.assert(property, OFTEN);
});

it.each([
  ['everyday', between(1e-6, 1e6), 40],
  ['huge', between(0.95, 1.05), 10_000],
])('has powers within a relative 1e-11 for %s exponents', (_, bases, most) => {
  const exponents = fc.oneof(between(-most, most), fc.integer({ min: -most, max: most }));
  const property = fc.property(bases, exponents, (base, exponent) => {
    expect(relativeError(pow(base, exponent), base ** exponent)).toBeLessThan(1e-11);
  });
  fc.assert(property, OFTEN);
});

it('meets the built-in functions at the edges of their domains', () => {
  expect([sin(0), atan2(0, 0), exp(0), log(1), pow(0, 0)]).toEqual([0, 0, 1, 0, 1]);
  expect([exp(1000), exp(-1000), log(0), log(Infinity)]).toEqual([
    Infinity,
    0,
    -Infinity,
    Infinity,
  ]);
  expect([pow(0, 0.5), pow(-2, 3), pow(2, -2)]).toEqual([0, -8, 0.25]);
  for (const result of [sin(NaN), cos(Infinity), exp(NaN), log(-1), pow(-2, 0.5)])
    expect(result).toBeNaN();
});
