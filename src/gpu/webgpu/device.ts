import { withDeadline } from '../deadline.ts';

/** Short enough that, when WebGPU hangs, WebGL2 can still draw within 3 s. */
const DEADLINE_MS = 1500;
const OPTIONAL = ['timestamp-query', 'rg11b10ufloat-renderable'] as const;

/** What to ask of an adapter. With the default limits a device holds only 4,194,304 particles. */
export function deviceRequest(adapter: GPUAdapter): GPUDeviceDescriptor {
  const { maxBufferSize, maxStorageBufferBindingSize, maxTextureDimension2D } = adapter.limits;
  return {
    label: 'starwake',
    requiredFeatures: OPTIONAL.filter((feature) => adapter.features.has(feature)),
    requiredLimits: { maxBufferSize, maxStorageBufferBindingSize, maxTextureDimension2D },
  };
}

async function askForDevice(): Promise<GPUDevice> {
  if (!globalThis.navigator?.gpu) throw new Error('this browser has no WebGPU');
  // Compatibility mode reaches more devices, and nothing here needs more than it gives.
  const adapter = await navigator.gpu.requestAdapter({
    featureLevel: 'compatibility',
    powerPreference: 'high-performance',
  });
  if (!adapter) throw new Error('there is no adapter');
  return adapter.requestDevice(deviceRequest(adapter));
}

/** A new device, from a new adapter: an adapter gives only one. */
export function requestDevice(): Promise<GPUDevice> {
  const asked = askForDevice();
  return withDeadline(asked, DEADLINE_MS, 'the device').catch((error: unknown) => {
    asked.then(
      (late) => late.destroy(),
      () => {},
    );
    throw error;
  });
}
