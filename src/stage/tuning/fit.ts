import * as v from 'valibot';
import { DEVICE_CAPS } from '../../engine/platform/device-caps.ts';
import { loadText, saveText } from '../../engine/platform/storage.ts';
import { CUTS } from './governor.ts';

const TIER = v.picklist(['low', 'medium', 'high']);
const count = (most: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(most));

/** After this many failures, the wait before a tier is tried again grows no more. */
export const MOST_FAILURES = 4;

const FIT = v.object({
  tier: TIER,
  /** Null unless the usual back end was measured against the other. */
  backend: v.nullable(v.picklist(['webgpu', 'webgl2'])),
  /** The governor's cuts. */
  cuts: count(CUTS.length - 1),
  /** The reading that led to this tier. Null while the probe's guess stands. */
  cause: v.nullable(v.object({ tier: TIER, fps: count(10_000) })),
  /** How often each tier has proved too slow. */
  failures: v.record(TIER, count(MOST_FAILURES)),
});

const STORED = v.pipe(v.string(), v.parseJson(), v.object({ device: v.string(), fit: FIT }));

/** What measuring has found that a device can draw. */
export type Fit = v.InferOutput<typeof FIT>;

/** Another GPU or screen is another device, and is measured afresh. */
function nameDevice(): string {
  const { gpuRenderer, webgpu, screenWidth: width, screenHeight: height } = DEVICE_CAPS;
  return [gpuRenderer, webgpu, width * height].join();
}

/** The fit that was stored for this device, if a sound one was. */
export function loadFit(key: string): Fit | undefined {
  const stored = v.safeParse(STORED, loadText(key));
  return stored.success && stored.output.device === nameDevice() ? stored.output.fit : undefined;
}

/** Stores a fit. Where storage is blocked, the next visit measures again. */
export function saveFit(key: string, fit: Fit): void {
  saveText(key, JSON.stringify({ device: nameDevice(), fit }));
}
