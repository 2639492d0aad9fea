import { vi } from 'vitest';
import { inject } from '../gpu/faults.ts';

/** Notes what is taken from now on, until mocks are restored. Returns the way to list what is still held. */
export function watchLeaks(): () => Promise<string[]> {
  const frames = new Set<unknown>();
  const request = requestAnimationFrame.bind(window);
  vi.spyOn(window, 'requestAnimationFrame').mockImplementation((callback) => {
    const id = request((now) => (frames.delete(id), callback(now)));
    frames.add(id);
    return id;
  });
  inject(window, 'cancelAnimationFrame', ([id], real) => (frames.delete(id), real()));

  let listeners: { target: object; args: unknown[] }[] = [];
  for (const target of [window, document]) {
    const others = (args: unknown[]) =>
      listeners.filter(
        (one) => one.target !== target || one.args[0] !== args[0] || one.args[1] !== args[1],
      );
    inject(target, 'addEventListener', (args, real) => {
      listeners = [...others(args), { target, args }];
      return real();
    });
    inject(target, 'removeEventListener', (args, real) => ((listeners = others(args)), real()));
  }

  const observe = vi.spyOn(ResizeObserver.prototype, 'observe').mock;
  const disconnect = vi.spyOn(ResizeObserver.prototype, 'disconnect').mock;
  const lastCall = (calls: typeof disconnect | typeof observe, observer: unknown): number =>
    calls.invocationCallOrder[calls.contexts.lastIndexOf(observer)] ?? 0;
  const contexts = vi.spyOn(HTMLCanvasElement.prototype, 'getContext').mock;
  const devices = vi.spyOn(GPUAdapter.prototype, 'requestDevice').mock;
  const destroyed = vi.spyOn(GPUDevice.prototype, 'destroy').mock;

  return async () => [
    ...(await Promise.all(devices.results.map(({ value }) => value as Promise<GPUDevice>)))
      .filter((device) => !destroyed.contexts.includes(device))
      .map(() => 'webgpu'),
    ...contexts.results
      .filter(({ value }) => value instanceof WebGL2RenderingContext && !value.isContextLost())
      .map(() => 'webgl2'),
    ...[...frames].map(() => 'animation frame'),
    ...listeners
      .filter(({ args }) => !(args[2] as AddEventListenerOptions | undefined)?.signal?.aborted)
      .map(({ args }) => `${String(args[0])} listener`),
    ...observe.contexts
      .filter((observer) => lastCall(observe, observer) > lastCall(disconnect, observer))
      .map(() => 'resize observer'),
  ];
}
