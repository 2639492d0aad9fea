import { afterEach, expect, it, vi } from 'vitest';
import { initPerfFlags, PERF_FLAGS, storeLowPerf } from '../../../src/engine/index.ts';
import { describeDevice } from '../../../src/engine/platform/device-caps.ts';
import { resolvePerfFlags } from '../../../src/engine/platform/perf-flags.ts';
import { stubBlockedStorage, stubStorage } from '../../support/storage.ts';
import { DEVICES } from './devices.ts';

const STRONG = describeDevice(DEVICES['gaming desktop']);
const WEAK = describeDevice(DEVICES['2 GB Android']);

afterEach(() => vi.unstubAllGlobals());

it('infers low-perf for weak devices alone, and says why', () => {
  const reasons = Object.entries(DEVICES).flatMap(([name, report]) => {
    const { lowPerf, lowPerfReason } = resolvePerfFlags(describeDevice(report), '');
    return lowPerf ? [[name, lowPerfReason]] : [];
  });
  expect(Object.fromEntries(reasons)).toEqual({
    'budget Android': 'the GPU is entry-level',
    '2 GB Android': 'the device has 2 GB of memory',
    'machine with no GPU': 'there is no hardware GPU',
  });
});

it('counts a flat battery against a phone, but not against a laptop', () => {
  const isLowPerf = (report: object) =>
    resolvePerfFlags(describeDevice({ ...report, batteryLevel: 0.1, batteryCharging: false }), '')
      .lowPerf;
  expect([DEVICES['flagship Android'], DEVICES['office laptop']].map(isLowPerf)).toEqual([
    true,
    false,
  ]);
});

it('ranks the URL over the stored setting, and that over inference', () => {
  expect(resolvePerfFlags(STRONG, '?lowPerf', false).lowPerf).toBe(true);
  expect(resolvePerfFlags(WEAK, '?lowPerf=0', true).lowPerf).toBe(false);
  expect(resolvePerfFlags(STRONG, '', true).lowPerf).toBe(true);
  expect(resolvePerfFlags(WEAK, '', false).lowPerf).toBe(false);
});

it('reads every switch from the URL, and freezes the result', () => {
  const flags = resolvePerfFlags(
    STRONG,
    '?renderer=webgl2&quality=low&dpr=1.5&noParticles&noPostFx=1&noBackground=true',
  );
  expect(flags).toMatchObject({
    renderer: 'webgl2',
    quality: 'low',
    dpr: 1.5,
    noParticles: true,
    noPostFx: true,
    noBackground: true,
  });
  expect(Object.isFrozen(flags)).toBe(true);
});

it.each(['dpr=-1', 'dpr=1e12', 'dpr=', 'dpr=abc', 'renderer=vulkan', 'lowPerf=maybe'])(
  'ignores ?%s, with a warning',
  (query) => {
    const warn = vi.fn();
    expect(resolvePerfFlags(STRONG, `?${query}`, null, warn)).toEqual(resolvePerfFlags(STRONG, ''));
    expect(warn).toHaveBeenCalledExactlyOnceWith(
      expect.stringContaining(`Ignored ${query}: expected`),
    );
  },
);

it('takes up a stored choice at the next start, not at once', () => {
  stubStorage();
  initPerfFlags();
  expect(storeLowPerf(true)).toBe(true);
  expect(PERF_FLAGS.lowPerf).toBe(false);
  initPerfFlags();
  expect(PERF_FLAGS.lowPerf).toBe(true);
});

it("still reads the page's URL where storage is blocked", () => {
  stubBlockedStorage();
  vi.stubGlobal('location', { search: '?quality=high' });
  expect(storeLowPerf(true)).toBe(false);
  expect(initPerfFlags()).toMatchObject({ lowPerf: false, quality: 'high' });
});
