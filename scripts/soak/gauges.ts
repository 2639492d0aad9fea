// What a page holds on to, as Chromium counts it after collecting its garbage.

import type { CDPSession, Page } from 'playwright';
import type { BackendName } from '../../src/gpu/index.ts';

/** How far each may rise and still be level: pools and voice slots fill, and code is compiled. */
const SLACK = {
  'JS heap, kB': 2500,
  'wasm memory, kB': 512,
  'GPU objects': 8,
  'audio nodes': 150,
  listeners: 8,
  'DOM nodes': 400,
};

/** A reading of every gauge. */
export type Gauges = Record<keyof typeof SLACK, number>;

const GPU_CLASSES: Record<BackendName, string[]> = {
  webgpu: ['GPUBuffer', 'GPUTexture', 'GPUBindGroup', 'GPUQuerySet'],
  webgl2: ['WebGLBuffer', 'WebGLTexture', 'WebGLFramebuffer', 'WebGLQuery', 'WebGLSync'],
};

/**
 * These hold as many buttons as play has called for, within a bound: the profiler's switch for each
 * effect that it has seen, and the last hand of cards. Their nodes still count, but not their listeners.
 */
const VARYING = ['.diag-group[aria-label="Effects"]', '.level-up'];

async function listenersWithin(devtools: CDPSession, selector: string): Promise<number> {
  const expression = `document.querySelector(${JSON.stringify(selector)})`;
  const { objectId } = (await devtools.send('Runtime.evaluate', { expression })).result;
  if (!objectId) return 0;
  const found = await devtools.send('DOMDebugger.getEventListeners', { objectId, depth: -1 });
  return found.listeners.length;
}

/** The sum of `measure`, the source of a function, over the living instances of a class. */
async function sumOver(devtools: CDPSession, name: string, measure = '() => 1'): Promise<number> {
  const objectGroup = 'gauges';
  const prototype = await devtools.send('Runtime.evaluate', {
    expression: `${name}.prototype`,
    objectGroup,
  });
  const { objects } = await devtools.send('Runtime.queryObjects', {
    prototypeObjectId: prototype.result.objectId!,
    objectGroup,
  });
  const { result } = await devtools.send('Runtime.callFunctionOn', {
    objectId: objects.objectId!,
    functionDeclaration: `function () { return this.map(${measure}).reduce((a, b) => a + b, 0); }`,
  });
  await devtools.send('Runtime.releaseObjectGroup', { objectGroup });
  return result.value as number;
}

/** Reads every gauge. */
export async function readGauges(page: Page, backend: BackendName): Promise<Gauges> {
  const devtools = await page.context().newCDPSession(page);
  const wasm = await sumOver(devtools, 'WebAssembly.Memory', '(each) => each.buffer.byteLength');
  let gpuObjects = 0;
  for (const name of GPU_CLASSES[backend]) gpuObjects += await sumOver(devtools, name);
  await devtools.send('Performance.enable');
  const { metrics } = await devtools.send('Performance.getMetrics');
  let varying = 0;
  for (const selector of VARYING) varying += await listenersWithin(devtools, selector);
  await devtools.detach();
  const metric = (name: string): number => metrics.find((each) => each.name === name)!.value;
  return {
    'JS heap, kB': Math.round(metric('JSHeapUsedSize') / 1000),
    'wasm memory, kB': Math.round(wasm / 1000),
    'GPU objects': gpuObjects,
    'audio nodes': metric('AudioHandlers'),
    listeners: metric('JSEventListeners') - varying,
    'DOM nodes': metric('Nodes'),
  };
}

/** The gauges of what only the game has. */
export const GAME_GAUGES: readonly (keyof Gauges)[] = ['wasm memory, kB', 'audio nodes'];

/** The gauges that have risen past their slack, or that read nothing, in words. */
export function findLeaks(
  before: Gauges,
  after: Gauges,
  unused: readonly (keyof Gauges)[] = [],
): string[] {
  return (Object.keys(SLACK) as (keyof Gauges)[])
    .filter((name) => !unused.includes(name))
    .filter((name) => !(before[name] > 0 && after[name] <= before[name] + SLACK[name]))
    .map((name) => `${name} went from ${before[name]} to ${after[name]}`);
}
