import { expect, it, onTestFinished } from 'vitest';
import { initDeviceCapabilities } from '../../../src/engine/platform/device-caps.ts';

const SCRIPT = new URL('probe-worker.ts', import.meta.url);

function openWorker(): Worker {
  const worker = new Worker(SCRIPT, { type: 'module' });
  onTestFinished(() => worker.terminate());
  return worker;
}

it.each([
  ['a worker', openWorker],
  ['a shared worker', () => new SharedWorker(SCRIPT, { type: 'module' }).port],
])('%s learns of the same GPU as the page', async (_, open) => {
  const { webgpu, gpuRenderer, gpuClass, userAgent, cpuCores } = await initDeviceCapabilities();
  expect({ webgpu, gpuClass }).toEqual({ webgpu: 'software', gpuClass: 'software' });
  const { data } = await new Promise<MessageEvent>((resolve) => (open().onmessage = resolve));
  expect(data).toMatchObject({ webgpu, gpuRenderer, gpuClass, userAgent, cpuCores });
});
