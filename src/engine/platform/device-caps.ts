import { BUILD_VERSION, PERF_VERSION_TAG } from '../core/config/index.ts';
import {
  classifyGpu,
  type GpuClass,
  probeWebGl,
  probeWebGpu,
  type WebGpuSupport,
} from './gpu-probe.ts';

/** What the browser says of the device. A value that it does not give is null. */
export interface DeviceReport {
  userAgent: string;
  maxTouchPoints: number;
  cpuCores: number | null;
  deviceMemoryGb: number | null;
  nativeDpr: number;
  screenWidth: number;
  screenHeight: number;
  reducedMotion: boolean;
  gpuVendor: string;
  gpuRenderer: string;
  webgpu: WebGpuSupport;
  /** From 0 to 1. */
  batteryLevel: number | null;
  batteryCharging: boolean | null;
}

/** A device's report, and what follows from it. */
export interface DeviceCaps extends DeviceReport {
  mobile: boolean;
  gpuClass: GpuClass;
  powerSaverLikely: boolean;
}

/** A device and the build that runs on it, as flat values for an analytics event. */
export interface DeviceTelemetry extends DeviceCaps {
  buildVersion: string;
  perfVersion: string;
}

interface Battery extends EventTarget {
  level: number;
  charging: boolean;
}

type ChromiumNavigator = Navigator & { deviceMemory?: number; getBattery?: () => Promise<Battery> };

/** Phones offer their power saver at about this charge. */
const POWER_SAVER_LEVEL = 0.2;
const BATTERY_DEADLINE_MS = 200;

const UNPROBED: DeviceReport = {
  userAgent: '',
  maxTouchPoints: 0,
  cpuCores: null,
  deviceMemoryGb: null,
  nativeDpr: 1,
  screenWidth: 0,
  screenHeight: 0,
  reducedMotion: false,
  gpuVendor: '',
  gpuRenderer: '',
  webgpu: 'absent',
  batteryLevel: null,
  batteryCharging: null,
};

/** Tablets ask for the desktop site, and so pass themselves off as computers. */
function isDisguisedTablet({ userAgent, maxTouchPoints, gpuRenderer }: DeviceReport): boolean {
  if (maxTouchPoints <= 1) return false;
  // No Mac has a touch screen, and hardly a Linux computer has a phone's GPU.
  if (userAgent.includes('Macintosh')) return true;
  return userAgent.includes('Linux') && /mali|immortalis|adreno|powervr|xclipse/i.test(gpuRenderer);
}

/** The capabilities that a report implies. What it leaves out never counts against the device. */
export function describeDevice(known: Partial<DeviceReport>): DeviceCaps {
  const report = { ...UNPROBED, ...known };
  return {
    ...report,
    mobile: /Android|iPhone|iPad|Mobile/.test(report.userAgent) || isDisguisedTablet(report),
    gpuClass: classifyGpu(report.gpuRenderer),
    powerSaverLikely:
      report.batteryCharging === false && (report.batteryLevel ?? 1) <= POWER_SAVER_LEVEL,
  };
}

/** Why a device should have the lightest picture however fast it draws; empty if nothing says so. */
export function whyLimited(device: DeviceCaps): string {
  if (device.gpuClass === 'software') return 'there is no hardware GPU';
  if ((device.deviceMemoryGb ?? Infinity) <= 2)
    return `the device has ${device.deviceMemoryGb} GB of memory`;
  return device.mobile && device.powerSaverLikely ? 'the battery is low' : '';
}

/** Why a device should start with the lightest picture; empty if it need not. */
export function whyWeak(device: DeviceCaps): string {
  // Memory is no guide above 2 GB: Chromium rounds a good phone's 6 down to 4.
  const isEntry = device.mobile && device.gpuClass === 'entry';
  return whyLimited(device) || (isEntry ? 'the GPU is entry-level' : '');
}

/** This device, once `initDeviceCapabilities` has run. The battery and motion stay current. */
export const DEVICE_CAPS: DeviceCaps = describeDevice({});

/** Whether this is a phone or a tablet. One that asks for the desktop site still counts. */
export function isMobile(): boolean {
  return DEVICE_CAPS.mobile;
}

/** A copy of what is now known of the device, with the build's version. It sends nothing. */
export function getDeviceInfoForTelemetry(): DeviceTelemetry {
  return { ...DEVICE_CAPS, buildVersion: BUILD_VERSION, perfVersion: PERF_VERSION_TAG };
}

function update(report: Partial<DeviceReport>): void {
  Object.assign(DEVICE_CAPS, describeDevice({ ...DEVICE_CAPS, ...report }));
}

async function watchBattery(browser: ChromiumNavigator): Promise<void> {
  const battery = await browser.getBattery?.();
  if (!battery) return;
  const read = (): void =>
    update({ batteryLevel: battery.level, batteryCharging: battery.charging });
  battery.addEventListener('levelchange', read);
  battery.addEventListener('chargingchange', read);
  read();
}

function watchReducedMotion(): void {
  const query = globalThis.matchMedia?.('(prefers-reduced-motion: reduce)');
  const read = (): void => update({ reducedMotion: query?.matches ?? false });
  query?.addEventListener?.('change', read);
  read();
}

async function probe(): Promise<void> {
  const browser: ChromiumNavigator = navigator;
  update({
    userAgent: browser.userAgent,
    maxTouchPoints: browser.maxTouchPoints || 0,
    cpuCores: browser.hardwareConcurrency || null,
    deviceMemoryGb: browser.deviceMemory ?? null,
    nativeDpr: globalThis.devicePixelRatio || 1,
    screenWidth: globalThis.screen?.width ?? 0,
    screenHeight: globalThis.screen?.height ?? 0,
    ...probeWebGl(),
  });
  watchReducedMotion();
  // A sandboxed frame may refuse the battery; then its level simply stays unknown.
  const battery = Promise.race([
    watchBattery(browser).catch(() => {}),
    new Promise((resolve) => setTimeout(resolve, BATTERY_DEADLINE_MS)),
  ]);
  update({ webgpu: await probeWebGpu() });
  await battery;
}

let probing: Promise<void> | undefined;

/**
 * Fills in `DEVICE_CAPS`, once however often it is called. Outside a browser it changes nothing. It
 * gives WebGPU 1.5 s to answer, counted while the page paints. What a browser withholds is null or
 * empty. A worker learns all but the screen, touch, battery and motion.
 */
export async function initDeviceCapabilities(): Promise<DeviceCaps> {
  if (typeof document !== 'undefined' || 'WorkerGlobalScope' in globalThis)
    await (probing ??= probe());
  return DEVICE_CAPS;
}
