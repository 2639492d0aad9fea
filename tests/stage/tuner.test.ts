import fc from 'fast-check';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { describeDevice } from '../../src/engine/platform/device-caps.ts';
import { DEFAULT_SETTINGS } from '../../src/stage/options.ts';
import { loadFit } from '../../src/stage/tuning/fit.ts';
import { freedomOf } from '../../src/stage/tuning/freedom.ts';
import { DEVICES } from '../engine/platform/devices.ts';
import { device, simulation } from './simulated-device.ts';

const freedom = { tiers: ['low', 'medium', 'high'], mayChangeBackend: false } as const;
const WEAK = { motesMs: 80, pixelsMs: 200, postMs: 20 };
const STRONG = { motesMs: 0.5, pixelsMs: 1 };

describe.each([true, false])('on Auto, with a timer: %s', (hasTimer) => {
  it('a weak GPU jumps from a wrong guess straight to a playable picture, and starts there next time', () => {
    const weak = device({ ...WEAK, hasTimer });
    const run = simulation({ freedom, tier: 'high' });
    const first = run(8, weak);
    expect(first.tiers).toEqual(['high', 'low']);
    expect(first.fps).toBeGreaterThanOrEqual(24);
    const next = simulation({ freedom, fit: run.tuner.fit })(0.1, weak);
    expect(next).toMatchObject({ tiers: ['low'], fps: first.fps });
  });

  it('frames of several seconds are not taken for stalls', () => {
    const crawling = device({ pixelsMs: 3000, hasTimer });
    expect(simulation({ freedom })(20, crawling).tiers).toEqual(['medium', 'low']);
  });

  it('a strong GPU reaches the high tier, and stays', () => {
    const run = simulation({ freedom });
    expect(run(10, device({ ...STRONG, hasTimer })).tiers).toEqual(['medium', 'high']);
    expect(run(1800, device({ ...STRONG, hasTimer }))).toMatchObject({
      tiers: ['high'],
      changes: 0,
    });
  });

  it('a device that slows and recovers goes down and comes back', () => {
    const run = simulation({ freedom, tier: 'high' });
    run(20, device({ ...STRONG, hasTimer }));
    expect(run(30, device({ ...WEAK, hasTimer })).tiers.at(-1)).toBe('low');
    expect(run(600, device({ ...STRONG, hasTimer })).tiers.at(-1)).toBe('high');
  });

  it.each([
    ['a 30 Hz display', { hz: 30, ...STRONG }],
    ['slow JavaScript', { cpuMs: 90, ...STRONG }],
  ])('%s costs no tier', (_, costs) => {
    const run = simulation({ freedom, tier: 'high' });
    expect(run(120, device({ ...costs, hasTimer })).tiers).toEqual(['high']);
  });
});

it('one heavy second, or a hidden tab, costs no tier', () => {
  const run = simulation({ freedom, tier: 'high' });
  run(10, device(STRONG));
  expect(run(1.2, device(WEAK)).tiers).toEqual(['high']);
  run(10, device(STRONG));
  run(1, device({ restMs: 60_000 }));
  expect(run(60, device(STRONG))).toMatchObject({ tiers: ['high'], motes: 1, scale: 1 });
});

it('a higher tier waits until the program is not busy', () => {
  const run = simulation({ freedom });
  run.tuner.conditions.isBusy = true;
  expect(run(60, device(STRONG)).tiers).toEqual(['medium']);
  run.tuner.conditions.isBusy = false;
  expect(run(0.01, device(STRONG)).tiers).toEqual(['medium', 'high']);
});

it.each([
  [0.3, 'webgpu'],
  [2, 'webgl2'],
])(
  'too slow on the lowest tier, with WebGPU taking %s times as long, ends on %s',
  (webgpu, backend) => {
    const slow = device({ motesMs: 100, pixelsMs: 900, backends: { webgpu, webgl2: 1 } });
    const run = simulation({ freedom: { ...freedom, mayChangeBackend: true }, tier: 'low' });
    run(60, slow);
    expect(run(600, slow)).toMatchObject({ backend, tiers: ['low'] });
  },
);

it('on any device, the tier changes at most twice between the tenth minute and the twentieth', () => {
  const ms = (max: number) => fc.integer({ min: 0, max });
  const devices = fc.record({
    hz: fc.constantFrom(30, 60, 144),
    cpuMs: ms(20),
    motesMs: ms(30),
    pixelsMs: fc.oneof(ms(15), ms(200)),
    restMs: fc.integer({ min: 1, max: 10 }),
    hasTimer: fc.boolean(),
    tiers: fc.record({
      low: fc.constantFrom(0.1, 0.5),
      medium: fc.constant(1),
      high: fc.constantFrom(1.5, 8),
    }),
  });
  fc.assert(
    fc.property(devices, (costs) => {
      const run = simulation({ freedom });
      run(600, device(costs));
      expect(run(600, device(costs)).tiers.length - 1).toBeLessThanOrEqual(2);
    }),
    { seed: 3, numRuns: 60 },
  );
});

it.each([
  ['MacBook', {}, ['low', 'medium', 'high']],
  ['iPhone', {}, ['low', 'medium']],
  ['machine with no GPU', {}, ['low']],
  ['2 GB Android', {}, ['low']],
  ['MacBook', { lowPower: false }, ['medium', 'high']],
  ['MacBook', { lowPower: true }, undefined],
  ['MacBook', { tier: 'medium' }, undefined],
  ['MacBook', { pixelRatio: 1 }, undefined],
] as const)('the %s with %o may be measured into %o', (name, settings, tiers) => {
  const left = freedomOf({ ...DEFAULT_SETTINGS, ...settings }, describeDevice(DEVICES[name]));
  expect(left?.tiers).toEqual(tiers);
});

afterEach(() => void vi.unstubAllGlobals());

it.each([
  '',
  '{',
  'null',
  '{"device":"another","fit":{"tier":"low","backend":null,"cuts":0,"cause":null,"failures":{}}}',
])('a stored measurement of %j is ignored', (text) => {
  vi.stubGlobal('localStorage', { getItem: () => text });
  expect(loadFit('key')).toBeUndefined();
});
