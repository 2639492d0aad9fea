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

/** The capabilities that a report implies. What it leaves out never counts against the device. */
export function describeDevice(known: Partial<DeviceReport>): DeviceCaps {
  const report = { ...UNPROBED, ...known };
  // An iPad calls itself a Mac, but no Mac has a touch screen.
  const isIpad = report.userAgent.includes('Macintosh') && report.maxTouchPoints > 1;
  return {
    ...report,
    mobile: isIpad || /Android|iPhone|iPad|Mobile/.test(report.userAgent),
    gpuClass: classifyGpu(report.gpuRenderer),
    powerSaverLikely:
      report.batteryCharging === false && (report.batteryLevel ?? 1) <= POWER_SAVER_LEVEL,
  };
}

/** This device, once `initDeviceCapabilities` has run. The battery's fields stay current. */
export const DEVICE_CAPS: DeviceCaps = describeDevice({});

/** Whether this is a phone or a tablet. */
export function isMobile(): boolean {
  return DEVICE_CAPS.mobile;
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

async function probe(): Promise<void> {
  const browser: ChromiumNavigator = navigator;
  update({
    userAgent: browser.userAgent,
    maxTouchPoints: browser.maxTouchPoints,
    cpuCores: browser.hardwareConcurrency || null,
    deviceMemoryGb: browser.deviceMemory ?? null,
    nativeDpr: devicePixelRatio,
    screenWidth: screen.width,
    screenHeight: screen.height,
    reducedMotion: matchMedia('(prefers-reduced-motion: reduce)').matches,
    ...probeWebGl(),
  });
  // A sandboxed frame may refuse the battery; then its level simply stays unknown.
  const battery = Promise.race([
    watchBattery(browser).catch(() => {}),
    new Promise((resolve) => setTimeout(resolve, BATTERY_DEADLINE_MS)),
  ]);
  update({ webgpu: await probeWebGpu() });
  await battery;
}

let probing: Promise<void> | undefined;

/** Fills in `DEVICE_CAPS`, once however often it is called. Outside a page it changes nothing. */
export async function initDeviceCapabilities(): Promise<DeviceCaps> {
  if (typeof document !== 'undefined') await (probing ??= probe());
  return DEVICE_CAPS;
}
