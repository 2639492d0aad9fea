// The page's half of a race: it times any contender in the same way, from outside.

import type { BackendName } from '../../src/gpu/index.ts';
import { HEIGHT, WIDTH } from '../workloads/scene.ts';

/** What a contender is to draw. Only Starwake heeds `backend` and `pool`. */
export interface Work {
  scene: 'sparks' | 'sprites' | 'textured';
  count: number;
  backend?: BackendName;
  /** Particle slots, where they are more than `count`. */
  pool?: number;
}

/** Sets a library up on a canvas, and returns the function that steps and draws one frame. */
export type Contender = (canvas: HTMLCanvasElement, work: Work) => Promise<() => void>;

declare global {
  interface Window {
    stage: {
      open(work: Work): Promise<void>;
      /** The ms of each of some frames, from its first JavaScript until the GPU is done. */
      time(frames: number): Promise<number[]>;
      /** The ms of JavaScript in each frame that has been timed. */
      scriptTimes: number[];
      /** One more frame, as a PNG's data URL. */
      shoot(): string;
    };
  }
}

/** Lets a frame's fences and promises be seen before the next frame begins. */
const REST_MS = 4;

async function gpuIsDone(canvas: HTMLCanvasElement): Promise<void> {
  const context = canvas.getContext('webgpu') as GPUCanvasContext | null;
  if (context) return context.getConfiguration()!.device.queue.onSubmittedWorkDone();
  // `finish` does not wait in Chromium; reading a pixel does.
  const gl = canvas.getContext('webgl2')!;
  gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
}

/** Offers a contender as `window.stage`. Its canvas is not shown, so compositing is left out. */
export function enter(contender: Contender): void {
  const canvas = Object.assign(document.createElement('canvas'), { width: WIDTH, height: HEIGHT });
  let draw: () => void;
  window.stage = {
    open: async (work) => void (draw = await contender(canvas, work)),
    scriptTimes: [],
    async time(frames) {
      const times: number[] = [];
      while (times.length < frames) {
        const start = performance.now();
        draw();
        window.stage.scriptTimes.push(performance.now() - start);
        await gpuIsDone(canvas);
        times.push(performance.now() - start);
        await new Promise((resolve) => setTimeout(resolve, REST_MS));
      }
      return times;
    },
    shoot() {
      draw();
      return canvas.toDataURL();
    },
  };
}
