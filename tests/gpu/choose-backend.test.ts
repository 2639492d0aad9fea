import { expect, it } from 'vitest';
import { describeDevice, type DeviceReport } from '../../src/engine/platform/device-caps.ts';
import { resolvePerfFlags } from '../../src/engine/platform/perf-flags.ts';
import { type BackendFlags, chooseBackend } from '../../src/gpu/index.ts';
import { DEVICES } from '../engine/platform/devices.ts';

type Support = DeviceReport['webgpu'];

function choose(name: keyof typeof DEVICES, webgpu: Support, search = '', more: BackendFlags = {}) {
  const device = describeDevice({ ...DEVICES[name], webgpu });
  return chooseBackend(device, { ...resolvePerfFlags(device, search), ...more });
}

it.each([
  ['gaming desktop', 'hardware', 'webgpu', 'high', 'discrete GPU'],
  ['office laptop', 'hardware', 'webgpu', 'medium', 'integrated GPU'],
  ['iPhone', 'hardware', 'webgpu', 'medium', 'mobile'],
  ['iPhone', 'absent', 'webgl2', 'medium', 'no WebGPU'],
  ['iPad', 'hardware', 'webgpu', 'medium', 'mobile'],
  ['flagship Android', 'hardware', 'webgpu', 'medium', 'mobile'],
  ['2 GB Android', 'hardware', 'webgl2', 'low', '2 GB'],
  ['machine with no GPU', 'no-adapter', 'webgl2', 'low', 'no hardware GPU'],
  ['machine with no GPU', 'software', 'webgl2', 'low', 'no hardware GPU'],
  ['gaming desktop', 'software', 'webgl2', 'high', 'WebGPU would run in software'],
  ['gaming desktop', 'insecure', 'webgl2', 'high', 'WebGPU needs HTTPS'],
  ['office laptop', 'no-answer', 'webgl2', 'medium', 'did not answer'],
  ['browser that says nothing', 'hardware', 'webgpu', 'medium', 'to be safe'],
] as const)('%s whose WebGPU is %s: %s on %s', (name, webgpu, backend, tier, why) => {
  expect(choose(name, webgpu)).toEqual({ backend, tier, reason: expect.stringContaining(why) });
});

it.each([
  ['gaming desktop', '?lowPerf', 'webgl2', 'low'],
  ['gaming desktop', '?renderer=webgl2', 'webgl2', 'high'],
  ['gaming desktop', '?quality=low', 'webgpu', 'low'],
  ['2 GB Android', '?renderer=webgpu', 'webgpu', 'low'],
  ['2 GB Android', '?quality=high', 'webgl2', 'high'],
  ['2 GB Android', '?lowPerf=0', 'webgpu', 'medium'],
] as const)('%s with %s: %s on %s', (name, search, backend, tier) => {
  expect(choose(name, 'hardware', search)).toMatchObject({ backend, tier });
});

it('a back end that was asked for and failed gives way to the other, and the failure is the reason', () => {
  expect(
    choose('gaming desktop', 'hardware', '?renderer=webgpu', { webgpuFailure: 'it burned' }),
  ).toEqual({
    backend: 'webgl2',
    tier: 'high',
    reason: expect.stringContaining('WebGPU failed: it burned'),
  });
  expect(
    choose('2 GB Android', 'hardware', '?renderer=webgl2', { webgl2Failure: 'it froze' }),
  ).toEqual({
    backend: 'webgpu',
    tier: 'low',
    reason: expect.stringContaining('WebGL2 failed: it froze'),
  });
});
