import { expect, it } from 'vitest';
import {
  diagBeginFrame,
  diagEndFrame,
  diagGetPerfSnapshot,
  diagSetGpuTimes,
} from '../../src/engine/index.ts';
import { type FrameTimes, TimestampValidator } from '../../src/gpu/timing.ts';

const NAMES = ['a', 'b', 'c'];

const stamps = (ms: number[], origin = 0n): bigint[] =>
  ms.map((each) => origin + BigInt(Math.round(each * 1e6)));
const durations = (times: FrameTimes | null): number[] | undefined =>
  times?.passes.map(({ ms }) => ms);

it('overlapping passes make a frame of their span, not of their sum', () => {
  const times = new TimestampValidator().validate(NAMES, stamps([0, 4, 1, 5, 2, 6], 1000n));
  expect(times?.frameMs).toBe(6);
  expect(durations(times)).toEqual([4, 1, 1]);
});

it('passes that all begin at 0 are each charged for what they add', () => {
  const times = new TimestampValidator().validate(NAMES, stamps([0, 1, 0, 3, 0, 6]));
  expect(times?.frameMs).toBe(6);
  expect(durations(times)).toEqual([1, 2, 3]);
});

it('a gap between passes belongs to the frame and to no pass, and neighbours of one name are one pass', () => {
  expect(new TimestampValidator().validate(['a', 'a', 'b'], stamps([0, 1, 1, 2, 5, 6]))).toEqual({
    frameMs: 6,
    passes: [
      { name: 'a', startMs: 0, ms: 2 },
      { name: 'b', startMs: 5, ms: 1 },
    ],
  });
});

it('a negative or absurd time drops its frame, which is counted, and the next is taken', () => {
  const validator = new TimestampValidator();
  expect(validator.validate(NAMES, stamps([0, 1, 3, 2, 4, 5]))).toBeNull();
  expect(validator.validate(NAMES, stamps([0, 1, 1, 2, 2, 1e9]))).toBeNull();
  expect(validator.validate(NAMES, stamps([0, 1, 1, 2, 2, 3]))?.frameMs).toBe(3);
  expect(validator).toMatchObject({ dropped: 2, unavailableReason: null });
});

it('a timer of only zeros gives no time and is called unavailable, until it gives one', () => {
  const validator = new TimestampValidator();
  for (let i = 0; i < 5; i++) {
    expect(validator.unavailableReason).toBeNull();
    expect(validator.validate(NAMES, stamps([0, 0, 0, 0, 0, 0]))).toBeNull();
  }
  expect(validator.unavailableReason).toMatch(/^unavailable/);
  validator.validate(NAMES, stamps([0, 1, 1, 2, 2, 3]));
  expect(validator.unavailableReason).toBeNull();
});

it('stamps above 2⁵³ are exact to the nanosecond', () => {
  const origin = 2n ** 63n + 1n;
  const times = new TimestampValidator().validate(['a'], new BigUint64Array([origin, origin + 3n]));
  expect(times?.frameMs).toBe(3e-6);
});

it('with coarse stamps, a time of zero stays in the average', () => {
  const validator = new TimestampValidator();
  for (const [i, ms] of [0, 0, 0, 0.1].entries()) {
    const id = diagBeginFrame(16 * i);
    diagEndFrame();
    const { frameMs, passes } = validator.validate(['a'], stamps([0, ms], 10n ** 9n))!;
    diagSetGpuTimes(id, frameMs, passes);
  }
  expect(diagGetPerfSnapshot().gpu.passes.a).toBeCloseTo(0.025, 6);
  expect(validator.dropped).toBe(0);
});
