import { vi } from 'vitest';

/** Where WebGL2's methods and constants are. */
export const GL = WebGL2RenderingContext.prototype;

/** Puts `fault` in front of a method. It is given the call's arguments and the real answer. */
export function inject(
  owner: object,
  method: string,
  fault: (args: unknown[], real: () => unknown) => unknown,
): void {
  const methods = owner as Record<string, (...args: unknown[]) => unknown>;
  const original = methods[method]!;
  vi.spyOn(methods, method).mockImplementation(function (this: unknown, ...args) {
    return fault(args, () => original.apply(this, args));
  });
}

/** Makes every WebGPU adapter one that has no timer. */
export function hideTimestampQuery(): void {
  inject(
    GPUSupportedFeatures.prototype,
    'has',
    ([name], real) => name !== 'timestamp-query' && real(),
  );
}

/** Makes every WebGL2 context one that cannot draw into float or half-float textures. */
export function hideFloatTargets(): void {
  inject(GL, 'getExtension', ([name], real) => (/color_buffer/.test(String(name)) ? null : real()));
}
