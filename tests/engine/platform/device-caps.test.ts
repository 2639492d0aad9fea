import { afterEach, describe, expect, it, vi } from 'vitest';
import { BUILD_VERSION, PERF_VERSION_TAG } from '../../../src/engine/index.ts';
import { describeDevice } from '../../../src/engine/platform/device-caps.ts';
import { DEVICES } from './devices.ts';

it.each([
  ['gaming desktop', false, 'discrete'],
  ['office laptop', false, 'integrated'],
  ['Linux touch laptop', false, 'integrated'],
  ['Linux board', false, 'integrated'],
  ['MacBook', false, 'unknown'],
  ['iPad', true, 'unknown'],
  ['iPhone', true, 'unknown'],
  ['flagship Android', true, 'integrated'],
  ['budget Android', true, 'entry'],
  ['2 GB Android', true, 'entry'],
  ['Android tablet on the desktop site', true, 'integrated'],
  ['machine with no GPU', false, 'software'],
  ['browser that says nothing', false, 'unknown'],
] as const)('describes the %s: mobile is %s, the GPU is %s', (name, mobile, gpuClass) => {
  expect(describeDevice(DEVICES[name])).toMatchObject({ mobile, gpuClass });
});

it.each([
  ['ANGLE (NVIDIA, NVIDIA GeForce GT 710 Direct3D11 vs_5_0 ps_5_0, D3D11)', 'integrated'],
  ['ANGLE (NVIDIA, NVIDIA GeForce 940MX Direct3D11 vs_5_0 ps_5_0, D3D11)', 'integrated'],
  ['ANGLE (NVIDIA, NVIDIA GeForce GTX 1060 6GB Direct3D11 vs_5_0 ps_5_0, D3D11)', 'discrete'],
  ['ANGLE (Apple, ANGLE Metal Renderer: Apple M4 Max, Unspecified Version)', 'discrete'],
  ['GeForce 8800 GTX, or similar', 'unknown'],
  ['Radeon R9 200 Series, or similar', 'unknown'],
  ['llvmpipe, or similar', 'software'],
])('takes "%s" for %s', (gpuRenderer, gpuClass) => {
  expect(describeDevice({ gpuRenderer }).gpuClass).toBe(gpuClass);
});

describe('the probe', () => {
  const never = () => new Promise(() => {});
  const fail = () => {
    throw new Error('refused');
  };

  /** A fresh copy of the module, in a page that has only what it is given. */
  async function openPage(navigator: object = {}, globals: object = {}) {
    const document = { createElement: () => ({ getContext: () => null }) };
    const page = { document, isSecureContext: true, navigator: { userAgent: '', ...navigator } };
    vi.stubGlobal('requestAnimationFrame', (paint: () => void) => setTimeout(paint, 16));
    for (const [name, value] of Object.entries({ ...page, ...globals })) vi.stubGlobal(name, value);
    vi.resetModules();
    return import('../../../src/engine/platform/device-caps.ts');
  }

  afterEach(() => {
    vi.unstubAllGlobals();
    vi.useRealTimers();
  });

  it('changes nothing outside a page', async () => {
    const device = await openPage({ userAgent: 'iPhone' }, { document: undefined });
    expect(await device.initDeviceCapabilities()).toEqual(describeDevice({}));
  });

  it('reads the browser once, and gives its WebGL context back', async () => {
    const loseContext = vi.fn();
    const gl = {
      getExtension: () => ({ UNMASKED_VENDOR_WEBGL: 0, UNMASKED_RENDERER_WEBGL: 1, loseContext }),
      getParameter: (name: number) => ['Qualcomm', 'Adreno (TM) 740'][name],
    };
    const device = await openPage(
      { userAgent: 'Android', hardwareConcurrency: 8, deviceMemory: 4, maxTouchPoints: 5 },
      {
        document: { createElement: () => ({ getContext: () => gl }) },
        devicePixelRatio: 3,
        screen: { width: 412, height: 915 },
      },
    );
    await Promise.all([device.initDeviceCapabilities(), device.initDeviceCapabilities()]);
    expect(device.DEVICE_CAPS).toMatchObject({
      cpuCores: 8,
      deviceMemoryGb: 4,
      maxTouchPoints: 5,
      nativeDpr: 3,
      screenWidth: 412,
      screenHeight: 915,
      gpuVendor: 'Qualcomm',
      gpuRenderer: 'Adreno (TM) 740',
    });
    expect(device.isMobile()).toBe(true);
    expect(loseContext).toHaveBeenCalledOnce();
  });

  it('follows the battery, and expects a power saver when it is low and unplugged', async () => {
    const battery = Object.assign(new EventTarget(), { level: 0.8, charging: false });
    const device = await openPage({ getBattery: () => Promise.resolve(battery) });
    const caps = await device.initDeviceCapabilities();
    expect(caps).toMatchObject({ batteryLevel: 0.8, powerSaverLikely: false });
    battery.level = 0.15;
    battery.dispatchEvent(new Event('levelchange'));
    expect(caps.powerSaverLikely).toBe(true);
    battery.charging = true;
    battery.dispatchEvent(new Event('chargingchange'));
    expect(caps.powerSaverLikely).toBe(false);
  });

  it("follows the system's wish for reduced motion", async () => {
    const query = Object.assign(new EventTarget(), { matches: true });
    await (await openPage({}, { matchMedia: () => query })).initDeviceCapabilities();
    const { ACCESSIBILITY } = await import('../../../src/engine/platform/accessibility.ts');
    expect(ACCESSIBILITY.reducedMotion).toBe(true);
    query.matches = false;
    query.dispatchEvent(new Event('change'));
    expect(ACCESSIBILITY.reducedMotion).toBe(false);
  });

  it.each([
    ['hardware', () => Promise.resolve({ info: { isFallbackAdapter: false } })],
    ['hardware', () => Promise.resolve({})],
    ['software', () => Promise.resolve({ info: { isFallbackAdapter: true } })],
    ['no-adapter', () => Promise.resolve(null)],
    ['no-adapter', fail],
  ])('reports WebGPU as %s (case %#)', async (webgpu, requestAdapter) => {
    const device = await openPage({ gpu: { requestAdapter } });
    expect(await device.initDeviceCapabilities()).toMatchObject({ webgpu });
  });

  it.each([
    ['absent', true],
    ['insecure', false],
  ])(
    'reports a missing WebGPU as %s when isSecureContext is %s',
    async (webgpu, isSecureContext) => {
      const device = await openPage({}, { isSecureContext });
      expect(await device.initDeviceCapabilities()).toMatchObject({ webgpu });
    },
  );

  it('answers within two seconds when the battery and the adapter never do', async () => {
    const device = await openPage({ getBattery: never, gpu: { requestAdapter: never } });
    vi.useFakeTimers();
    const caps = device.initDeviceCapabilities();
    await vi.advanceTimersByTimeAsync(2000);
    expect(await caps).toMatchObject({ webgpu: 'no-answer', batteryLevel: null });
  });

  it('keeps what it can learn when WebGL and the battery throw', async () => {
    const document = { createElement: () => ({ getContext: fail }) };
    const device = await openPage({ userAgent: 'iPhone', getBattery: fail }, { document });
    expect(await device.initDeviceCapabilities()).toMatchObject({
      mobile: true,
      gpuClass: 'unknown',
      powerSaverLikely: false,
    });
  });

  it('gives telemetry a copy that survives JSON, with the versions', async () => {
    const device = await openPage({ hardwareConcurrency: 4 });
    await device.initDeviceCapabilities();
    const info = device.getDeviceInfoForTelemetry();
    expect(info).toMatchObject({
      cpuCores: 4,
      buildVersion: BUILD_VERSION,
      perfVersion: PERF_VERSION_TAG,
    });
    expect(JSON.parse(JSON.stringify(info))).toStrictEqual(info);
    info.cpuCores = 1;
    expect(device.DEVICE_CAPS.cpuCores).toBe(4);
  });
});
