import type { DeviceReport } from '../../../src/engine/platform/device-caps.ts';

const WINDOWS = 'Mozilla/5.0 (Windows NT 10.0; Win64; x64) Chrome/140.0.0.0 Safari/537.36';
const MAC = 'Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) Version/18.0 Safari/605.1.15';
const LINUX = 'Mozilla/5.0 (X11; Linux x86_64) Chrome/140.0.0.0 Safari/537.36';
const ANDROID = 'Mozilla/5.0 (Linux; Android 10; K) Chrome/140.0.0.0 Mobile Safari/537.36';
const IPHONE = 'Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X) Mobile/15E148 Safari/604.1';

/** What the browsers of some typical devices report. */
export const DEVICES = {
  'gaming desktop': {
    userAgent: WINDOWS,
    deviceMemoryGb: 8,
    gpuRenderer: 'ANGLE (NVIDIA, NVIDIA GeForce RTX 4070 Direct3D11 vs_5_0 ps_5_0, D3D11)',
  },
  'office laptop': {
    userAgent: WINDOWS,
    deviceMemoryGb: 4,
    maxTouchPoints: 10,
    gpuRenderer: 'ANGLE (Intel, Intel(R) UHD Graphics 620 Direct3D11 vs_5_0 ps_5_0, D3D11)',
  },
  'Linux touch laptop': {
    userAgent: LINUX,
    maxTouchPoints: 10,
    gpuRenderer: 'Mesa Intel(R) Xe Graphics (TGL GT2)',
  },
  'Linux board': { userAgent: LINUX, gpuRenderer: 'Mali-G610 (Panfrost)' },
  MacBook: { userAgent: MAC, gpuRenderer: 'Apple GPU' },
  iPad: { userAgent: MAC, maxTouchPoints: 5, gpuRenderer: 'Apple GPU' },
  iPhone: { userAgent: IPHONE, maxTouchPoints: 5, cpuCores: 4, gpuRenderer: 'Apple GPU' },
  'flagship Android': { userAgent: ANDROID, deviceMemoryGb: 8, gpuRenderer: 'Adreno (TM) 740' },
  'budget Android': { userAgent: ANDROID, deviceMemoryGb: 8, gpuRenderer: 'Mali-G57 MC2' },
  '2 GB Android': { userAgent: ANDROID, deviceMemoryGb: 2, gpuRenderer: 'PowerVR Rogue GE8320' },
  'Android tablet on the desktop site': {
    userAgent: LINUX,
    maxTouchPoints: 5,
    deviceMemoryGb: 4,
    gpuRenderer: 'ANGLE (ARM, Mali-G710, OpenGL ES 3.2)',
  },
  'machine with no GPU': {
    userAgent: LINUX,
    gpuRenderer: 'ANGLE (Google, Vulkan 1.3.0 (SwiftShader Device (Subzero)), SwiftShader driver)',
  },
  'browser that says nothing': {},
} satisfies Record<string, Partial<DeviceReport>>;
