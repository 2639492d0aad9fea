// What a program calls now and then on a stage, small and large, until its picture is finished.

import type { BackendName } from '../../src/gpu/index.ts';
import type { LoadSource, Stage } from '../../src/stage/index.ts';
import { median } from '../lib/figures.ts';
import { openStage } from './hidden-stage.ts';

/** A PNG of noise, which is as slow to decode as any. */
function noise(width: number, height: number): Promise<Blob> {
  const image = new ImageData(width, height);
  for (let at = 0; at < image.data.length; at++) image.data[at] = 255 * Math.random();
  const canvas = new OffscreenCanvas(width, height);
  canvas.getContext('2d')!.putImageData(image, 0, 0);
  return canvas.convertToBlob();
}

async function time(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** Loads images, and draws the first picture that has one of them. */
async function timeLoad(stage: Stage, sources: Record<string, LoadSource>): Promise<number> {
  let names: string[] = [];
  const stop = stage.onFrame(() => stage.sprite(names[0]!, 0, 0));
  const ms = await time(async () => {
    names = await stage.load(sources);
    await stage.step(0);
  });
  stop();
  return ms;
}

/** A frame with so many texts, each of which is new or is as it was. */
async function timeTexts(stage: Stage, count: number, isNew: boolean): Promise<number> {
  let score = 1_234_567;
  const stop = stage.onFrame(() => {
    for (let i = 0; i < count; i++) stage.text(`+${isNew ? (score += 7) : i}`, i - 100, 0);
  });
  const times: number[] = [];
  while (times.length < 7) times.push(await time(() => stage.step(0)));
  stop();
  return median(times);
}

/** Each call's ms, by what it is. */
async function timeCalls(many: number): Promise<Record<string, number>> {
  const stage = await openStage('webgpu', { width: 320, height: 180 });
  // The first sprite compiles its shader.
  await timeLoad(stage, { first: await noise(8, 8) });
  const icons = await Promise.all(
    Array.from({ length: many }, async (_, i) => [`icon ${i}`, await noise(20 + (i % 70), 57)]),
  );
  const changeTo = (backend: BackendName): Promise<number> =>
    time(async () => {
      await stage.configure({ backend });
      await stage.step(0);
      if (stage.renderer.backend !== backend) throw new Error(`${backend} did not start.`);
    });
  const sheet = { src: await noise(1500, 1000), grid: { columns: 25, rows: 20 } };
  return {
    'A picture with nothing new': await timeTexts(stage, 0, false),
    'load: an image of 100×75': await timeLoad(stage, { small: await noise(100, 75) }),
    [`load: ${many} images of about 55×57`]: await timeLoad(stage, Object.fromEntries(icons)),
    'load: a sheet of 500 frames': await timeLoad(stage, { sheet }),
    'load: an image of 2500×1900': await timeLoad(stage, { large: await noise(2500, 1900) }),
    'text: one that changes': await timeTexts(stage, 1, true),
    [`text: ${many} that stay`]: await timeTexts(stage, many, false),
    [`text: ${many} that change`]: await timeTexts(stage, many, true),
    'That stage to WebGL2': await changeTo('webgl2'),
    [`text: ${many} that change, on WebGL2`]: await timeTexts(stage, many, true),
    'And back to WebGPU': await changeTo('webgpu'),
  };
}

declare global {
  interface Window {
    timeCalls: typeof timeCalls;
  }
}

window.timeCalls = timeCalls;
