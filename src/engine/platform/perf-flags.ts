import { DEVICE_CAPS, type DeviceCaps, whyWeak } from './device-caps.ts';
import { loadFlag, saveFlag } from './storage.ts';
import { urlChoice, urlNumber, urlReader, urlSwitch } from './url-params.ts';

/** The choices that trade looks for speed. */
export interface PerfFlags {
  lowPerf: boolean;
  /** Why `lowPerf` is on; empty when it is off. */
  lowPerfReason: string;
  renderer?: 'webgpu' | 'webgl2';
  quality?: 'low' | 'medium' | 'high';
  /** Drawn pixels per CSS pixel, in place of the tier's pixel budget. */
  dpr?: number;
  noParticles: boolean;
  noPostFx: boolean;
  noBackground: boolean;
}

/** Where the choice of low-perf mode is stored. */
export const LOW_PERF_KEY = 'starwake.lowPerf';

function whyLowPerf(
  device: DeviceCaps,
  asked: boolean | undefined,
  stored: boolean | null,
): string {
  if (asked !== undefined) return asked ? 'the URL asks for it' : '';
  if (stored !== null) return stored ? 'it is the stored setting' : '';
  return whyWeak(device);
}

/** The flags for a device. The URL's query outranks the stored setting, and that any inference. */
export function resolvePerfFlags(
  device: DeviceCaps,
  search: string,
  storedLowPerf: boolean | null = null,
  warn: (message: string) => void = () => {},
): Readonly<PerfFlags> {
  const read = urlReader(search, warn);
  const lowPerfReason = whyLowPerf(device, read('lowPerf', urlSwitch), storedLowPerf);
  return Object.freeze({
    lowPerf: lowPerfReason !== '',
    lowPerfReason,
    renderer: read('renderer', urlChoice(['webgpu', 'webgl2'])),
    quality: read('quality', urlChoice(['low', 'medium', 'high'])),
    dpr: read('dpr', urlNumber(0.25, 4)),
    noParticles: read('noParticles', urlSwitch) ?? false,
    noPostFx: read('noPostFx', urlSwitch) ?? false,
    noBackground: read('noBackground', urlSwitch) ?? false,
  });
}

/** This page's flags, once `initPerfFlags` has run. */
export let PERF_FLAGS = resolvePerfFlags(DEVICE_CAPS, '');

/**
 * Fixes `PERF_FLAGS` from the probed device, the page's URL and the stored setting. The URL
 * outranks `chosen`. `warn` hears of a malformed parameter. Call it after `initDeviceCapabilities`.
 */
export function initPerfFlags(
  warn?: (message: string) => void,
  chosen: Pick<PerfFlags, 'renderer' | 'quality'> = {},
): Readonly<PerfFlags> {
  const search = typeof location === 'undefined' ? '' : location.search;
  const flags = resolvePerfFlags(DEVICE_CAPS, search, loadFlag(LOW_PERF_KEY), warn);
  const { renderer = chosen.renderer, quality = chosen.quality } = flags;
  PERF_FLAGS = Object.freeze({ ...flags, renderer, quality });
  return PERF_FLAGS;
}

/** Stores the player's choice for the next page load. Returns false if it could not be stored. */
export function storeLowPerf(on: boolean): boolean {
  return saveFlag(LOW_PERF_KEY, on);
}
