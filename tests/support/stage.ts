// A real stage for the tests that run in a page.

import { expect, onTestFinished } from 'vitest';
import { createStage, type Stage, type StageOptions } from '../../src/stage/index.ts';
import { type Picture, rgbAt } from './pixels.ts';
import { until } from './rig.ts';

/** An unpositioned 160×90 box on the page, removed when the test ends. */
export function boxForTest(): HTMLElement {
  const element = document.body.appendChild(document.createElement('div'));
  element.style.cssText = 'width:160px;height:90px';
  onTestFinished(() => element.remove());
  return element;
}

/** A manual stage in a box of its own. The test fails if it leaves anything in `errors`. */
export async function stageForTest(
  options: StageOptions = {},
  element = boxForTest(),
): Promise<{ stage: Stage; element: HTMLElement; errors: [string, unknown][] }> {
  const errors: [string, unknown][] = [];
  const onError = (...error: [string, unknown]): void => void errors.push(error);
  const stage = await createStage(element, { manual: true, tier: 'low', onError, ...options });
  canvasOf.set(stage, () => [...element.querySelectorAll('canvas')].at(-1)!);
  onTestFinished(() => {
    stage.destroy();
    expect(errors).toEqual([]);
  });
  return { stage, element, errors };
}

const canvasOf = new WeakMap<Stage, () => HTMLCanvasElement>();

/** Steps a stage from `stageForTest`, and returns what its canvas shows. */
export async function shoot(stage: Stage, dt = 0): Promise<ImageData> {
  const copy = new OffscreenCanvas(1, 1).getContext('2d', { willReadFrequently: true })!;
  const stop = stage.afterFrame(() => {
    const canvas = canvasOf.get(stage)!();
    Object.assign(copy.canvas, { width: canvas.width, height: canvas.height });
    copy.drawImage(canvas, 0, 0);
  });
  await stage.step(dt);
  stop();
  return copy.getImageData(0, 0, copy.canvas.width, copy.canvas.height);
}

/** The box round the bright pixels: its middle from the picture's, and its size. */
export function litBox(picture: Picture): Record<'x' | 'y' | 'width' | 'height', number> {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (let y = 0; y < picture.height; y++)
    for (let x = 0; x < picture.width; x++) {
      if (Math.max(...rgbAt(picture, x, y)) < 128) continue;
      [left, top] = [Math.min(left, x), Math.min(top, y)];
      [right, bottom] = [Math.max(right, x + 1), Math.max(bottom, y + 1)];
    }
  const [x, y] = [(left + right - picture.width) / 2, (top + bottom - picture.height) / 2];
  return { x, y, width: right - left, height: bottom - top };
}

/** Takes the GPU away as a driver's reset would, and waits until the stage has noticed. */
export function loseGpu(stage: Stage, element: HTMLElement): Promise<void> {
  const canvas = element.querySelector('canvas')!;
  if (stage.renderer.backend === 'webgl2')
    canvas.getContext('webgl2')!.getExtension('WEBGL_lose_context')!.loseContext();
  else (canvas.getContext('webgpu') as GPUCanvasContext).getConfiguration()!.device.destroy();
  return until(() => !canvas.isConnected);
}
