import fc from 'fast-check';
import { expect, it } from 'vitest';
import { Ramp, refreshRate } from '../../src/app/benchmark/ramp.ts';
import { describeHeld, writeReport } from '../../src/app/benchmark/report.ts';
import { SEEDED } from '../engine/support.ts';

const RANGE = { least: 125, first: 1000, most: 50_000 };

/** A whole ramp on a device that keeps its rate up to `limit`, and makes half of it beyond. */
function climb(limit: number, hz = 60): Ramp {
  const ramp = new Ramp(RANGE, hz);
  for (let count = ramp.next; count !== undefined; count = ramp.next)
    ramp.record({ count, fps: count <= limit ? hz - 1 : hz / 2 });
  return ramp;
}

it('a ramp finds a count that was held, within a fifth of the limit, in at most nine trials', () => {
  const limits = fc.integer({ min: RANGE.least, max: RANGE.most });
  fc.assert(
    fc.property(limits, fc.constantFrom(30, 60, 144), (limit, hz) => {
      const { held, trials } = climb(limit, hz);
      expect(trials).toContainEqual({ count: held, fps: hz - 1 });
      expect(held * 1.2).toBeGreaterThan(limit);
      expect(trials.length).toBeLessThanOrEqual(9);
    }),
    SEEDED,
  );
});

it('a device that holds nothing, or all that is tried, is told just that', () => {
  expect(climb(0).trials.map(({ count }) => count)).toEqual([1000, 500, 250, 125]);
  expect(describeHeld(climb(0))).toBe('Not even 125');
  expect(describeHeld(climb(Infinity))).toBe('50,000 or more');
});

it('the refresh rate is read through coarse timestamps and missed frames, and is never under 30', () => {
  expect(refreshRate([17, 16, 17, 100, 17, 16, 17, 33])).toBe(60);
  expect(refreshRate([8, 8, 9, 8, 8, 9])).toBe(120);
  expect(refreshRate([200, 210, 190])).toBe(30);
});

it('the report names the device and lists every trial', () => {
  const drawn = { backend: 'webgl2', tier: 'low', adapter: 'A GPU', width: 8, height: 6 } as const;
  const ramps = { particles: climb(1100), enemies: climb(0) };
  const report = writeReport({ hz: 60, drawn, ramps }, 'A browser');
  expect(report).toContain('webgl2, low tier, 8×6\nA GPU\nA browser');
  expect(report).toContain(
    'Most particles held at 60 Hz: 1,000\n  1,000: 59.0 fps\n  2,000: 30.0 fps',
  );
  expect(report).toContain('Most enemies held at 60 Hz: not even 125');
});
