import type { Tier } from './frame/tiers.ts';

/** The two ways of drawing. */
export type BackendName = 'webgpu' | 'webgl2';

/** What choosing needs to know of a device. The engine's `DEVICE_CAPS` has this shape. */
export interface DeviceProbe {
  webgpu: 'hardware' | 'software' | 'absent' | 'insecure' | 'no-adapter' | 'no-answer';
  gpuClass: 'discrete' | 'integrated' | 'entry' | 'software' | 'unknown';
  mobile: boolean;
}

/** What the player has asked for. The engine's `PERF_FLAGS` has this shape. */
export interface BackendFlags {
  renderer?: BackendName;
  quality?: Tier;
  /** Why that tier, if the player did not ask for it: words that start with "as". */
  qualityReason?: string;
  /** The back end that was measured to be faster on this device. */
  faster?: BackendName;
  lowPerf?: boolean;
  lowPerfReason?: string;
  /** Why each back end did not start, once that has happened. */
  webgpuFailure?: string;
  webgl2Failure?: string;
}

/** A back end and a tier, and why, in words for the player. */
export interface BackendChoice {
  backend: BackendName;
  tier: Tier;
  reason: string;
}

const NO_WEBGPU: Partial<Record<DeviceProbe['webgpu'], string>> = {
  absent: 'This browser has no WebGPU',
  insecure: 'WebGPU needs HTTPS',
  'no-adapter': 'WebGPU has no adapter here',
  'no-answer': 'WebGPU did not answer in time',
};

function pickBackend(probe: DeviceProbe, flags: BackendFlags): [BackendName, string] {
  const whyNoWebGpu = flags.webgpuFailure
    ? `WebGPU failed: ${flags.webgpuFailure}`
    : NO_WEBGPU[probe.webgpu];
  if (flags.webgl2Failure && !whyNoWebGpu)
    return ['webgpu', `WebGL2 failed: ${flags.webgl2Failure}`];
  if (flags.renderer === 'webgl2' && !flags.webgl2Failure)
    return ['webgl2', 'WebGL2 was asked for'];
  if (flags.renderer === 'webgpu')
    return whyNoWebGpu ? ['webgl2', whyNoWebGpu] : ['webgpu', 'WebGPU was asked for'];
  if (whyNoWebGpu) return ['webgl2', whyNoWebGpu];
  if (flags.faster) return [flags.faster, 'The other back end was too slow'];
  if (flags.lowPerf) return ['webgl2', 'WebGL2 is the lighter'];
  if (probe.webgpu === 'software') return ['webgl2', 'WebGPU would run in software'];
  return ['webgpu', 'WebGPU is available'];
}

function pickTier(probe: DeviceProbe, flags: BackendFlags): [Tier, string] {
  if (flags.quality) return [flags.quality, flags.qualityReason ?? 'as asked'];
  if (flags.lowPerf) return ['low', `as ${flags.lowPerfReason || 'low-perf mode is on'}`];
  if (probe.mobile) return ['medium', 'on a mobile device'];
  if (probe.gpuClass === 'discrete') return ['high', 'on a discrete GPU'];
  return ['medium', probe.gpuClass === 'integrated' ? 'on an integrated GPU' : 'to be safe'];
}

/** The back end and tier for a device. If it then fails to start, ask again with its failure. */
export function chooseBackend(probe: DeviceProbe, flags: BackendFlags = {}): BackendChoice {
  const [backend, whyBackend] = pickBackend(probe, flags);
  const [tier, whyTier] = pickTier(probe, flags);
  return { backend, tier, reason: `${whyBackend}; ${tier} tier ${whyTier}` };
}
