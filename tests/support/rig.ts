// A real renderer for the tests that run in a page.

import { expect, onTestFinished } from 'vitest';
import {
  type BackendName,
  createRenderer,
  type Frame,
  type FrameTimes,
  type ParticleBudget,
  type Renderer,
  type Tier,
} from '../../src/gpu/index.ts';

/** A renderer, with what it has told its observer. */
export interface Rig {
  renderer: Renderer;
  /** The times of each frame that was timed, by its id. */
  times: Map<number, FrameTimes>;
  /** The ms of each frame that was timed only as a whole. */
  wholeTimes: Map<number, number>;
  /** What it has dropped at a limit. */
  warnings: string[];
  /** The passes that ran for the latest `draw` or `shoot`. */
  passes: string[];
  /** Draws a frame and waits until the GPU has finished it. */
  draw(frame: Frame): Promise<void>;
  /** Draws a frame and returns what the canvas shows. */
  shoot(frame: Frame): Promise<ImageData>;
  /** Fails if the GPU has complained, or if another back end ran. */
  check(): Promise<void>;
}

interface RigOptions {
  tier?: Tier;
  budget?: Partial<ParticleBudget>;
  transparent?: boolean;
}

/** Waits until a condition holds. The test's own time limit is the deadline. */
export async function until(holds: () => boolean): Promise<void> {
  while (!holds()) await new Promise((resolve) => setTimeout(resolve, 1));
}

/** A 64×36 renderer on the low tier, which the caller must check and destroy. */
export async function openRig(backend: BackendName, options: RigOptions = {}): Promise<Rig> {
  const canvas = new OffscreenCanvas(64, 36);
  const faults: string[] = [];
  const warnings: string[] = [];
  const passes: string[] = [];
  const times = new Map<number, FrameTimes>();
  const wholeTimes = new Map<number, number>();
  const renderer = await createRenderer({
    backend,
    canvas,
    tier: 'low',
    ...options,
    observer: {
      error: (message) => faults.push(message),
      warn: (message) => warnings.push(message),
      beginPass: (name) => passes.push(name),
      lost: (reason) => faults.push(reason),
      timed: (id, frameTimes) => times.set(id, frameTimes),
      timedWhole: (id, ms) => wholeTimes.set(id, ms),
    },
  });

  async function draw(frame: Frame, onSubmit = (): void => {}): Promise<void> {
    passes.length = 0;
    expect(renderer.render(frame)).toBe(true);
    onSubmit();
    await renderer.finished();
  }

  return {
    renderer,
    times,
    wholeTimes,
    warnings,
    passes,
    draw,
    async shoot(frame) {
      const copy = new OffscreenCanvas(1, 1).getContext('2d', { willReadFrequently: true })!;
      // A canvas holds its picture only until the task that drew it ends.
      await draw(frame, () => {
        copy.canvas.width = canvas.width;
        copy.canvas.height = canvas.height;
        copy.drawImage(canvas, 0, 0);
      });
      return copy.getImageData(0, 0, canvas.width, canvas.height);
    },
    async check() {
      expect(renderer.stats().backend).toBe(backend);
      if (backend === 'webgl2') expect(canvas.getContext('webgl2')!.getError()).toBe(0);
      else
        await (canvas.getContext('webgpu') as GPUCanvasContext)
          .getConfiguration()!
          .device.queue.onSubmittedWorkDone();
      expect(faults).toEqual([]);
    },
  };
}

/** A rig that is checked and destroyed when the test ends. */
export async function rigForTest(backend: BackendName, options?: RigOptions): Promise<Rig> {
  const rig = await openRig(backend, options);
  onTestFinished(() => rig.check().finally(() => rig.renderer.destroy()));
  return rig;
}

/** A device with the least that compatibility mode promises, destroyed when the test ends. */
export async function deviceForTest(): Promise<GPUDevice> {
  const adapter = await navigator.gpu.requestAdapter({ featureLevel: 'compatibility' });
  const device = await adapter!.requestDevice();
  onTestFinished(() => device.destroy());
  return device;
}
