import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { requestDevice } from '../../src/gpu/webgpu/device.ts';

let paint: FrameRequestCallback | undefined;
let now = 0;

async function paintFrames(count: number, gapMs: number): Promise<void> {
  for (let i = 0; i < count; i++) paint?.((now += gapMs));
  await new Promise(setImmediate);
}

beforeEach(() => {
  vi.stubGlobal('performance', { now: () => now });
  vi.stubGlobal(
    'requestAnimationFrame',
    (callback: FrameRequestCallback) => void (paint = callback),
  );
  vi.stubGlobal('cancelAnimationFrame', () => (paint = undefined));
});
afterEach(() => void vi.unstubAllGlobals());

/** Asks for a device that arrives only when `answer` is called. */
function askSlowGpu() {
  const device = { destroy: vi.fn() };
  let answer!: () => void;
  const answered = new Promise((resolve) => (answer = () => resolve(device)));
  const adapter = { limits: {}, features: new Set(), requestDevice: () => answered };
  vi.stubGlobal('navigator', { gpu: { requestAdapter: async () => adapter } });
  const outcome = vi.fn();
  requestDevice().then(outcome, outcome);
  return { device, answer, outcome };
}

it('a device that does not come is given up after 1.5 s, and destroyed if it comes later', async () => {
  const { device, answer, outcome } = askSlowGpu();
  await paintFrames(74, 20);
  expect(outcome).not.toHaveBeenCalled();
  await paintFrames(1, 20);
  expect(outcome).toHaveBeenCalledWith(new Error('the device did not answer within 1.5 s'));

  answer();
  await paintFrames(0, 0);
  expect(device.destroy).toHaveBeenCalledOnce();
});

it('seconds in which the page could not paint do not count against the device', async () => {
  const { device, answer, outcome } = askSlowGpu();
  await paintFrames(3, 5000);
  answer();
  await paintFrames(0, 0);
  expect(outcome).toHaveBeenCalledWith(device);
  expect(device.destroy).not.toHaveBeenCalled();
});
