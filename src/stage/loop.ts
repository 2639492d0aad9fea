import type { ErrorHandler } from './errors.ts';
import { createFrameCap } from './frame-cap.ts';

/** A part of each frame. It is given the seconds since the last, and the frame's timestamp in ms. */
export type FrameCallback = (dt: number, nowMs: number) => void;

/** A part of each frame, under the name that the profiler and errors know it by. It never throws. */
export interface Pass {
  name: string;
  run(): void;
}

/** The longest step that a frame reports, in seconds. A longer gap was a hidden tab or a stall. */
const MAX_DT = 0.25;

/** The parts of a frame, in order: the program's, the drawing, and the program's again. */
export class Passes {
  /** The time of the frame that is running. */
  readonly time = { dt: 0, nowMs: 0 };
  /** Replaced and never changed, so that a pass may add or remove passes. */
  list: readonly Pass[];
  readonly #drawing: Pass;
  readonly #onError: ErrorHandler;

  constructor(draw: () => void, onError: ErrorHandler) {
    this.#onError = onError;
    this.list = [(this.#drawing = this.guard('render', draw))];
  }

  /** A pass whose exception stops no other. */
  guard(name: string, callback: FrameCallback): Pass {
    const { time } = this;
    return {
      name,
      run: () => {
        try {
          callback(time.dt, time.nowMs);
        } catch (error) {
          this.#onError(name, error);
        }
      },
    };
  }

  /** Adds a pass behind the others on that side of the drawing. Returns the way to remove it. */
  add(side: 'before' | 'after', name: string, callback: FrameCallback): () => void {
    if (typeof callback !== 'function') throw new TypeError('A frame callback is a function.');
    let isRemoved = false;
    const pass = this.guard(name, (dt, nowMs) => isRemoved || callback(dt, nowMs));
    const at = side === 'before' ? this.list.indexOf(this.#drawing) : this.list.length;
    this.list = this.list.toSpliced(at, 0, pass);
    return () => {
      isRemoved = true;
      this.list = this.list.filter((other) => other !== pass);
    };
  }
}

/** Calls `run` in each animation frame that the cap allows. Returns the way to stop. */
export function startLoop(frameCap: () => number | null, run: FrameCallback): () => void {
  const isDue = createFrameCap();
  let lastMs = Infinity;
  let request = requestAnimationFrame(function frame(nowMs) {
    request = requestAnimationFrame(frame);
    if (!isDue(nowMs, frameCap())) return;
    const dt = Math.min(MAX_DT, Math.max(0, nowMs - lastMs) / 1000);
    lastMs = nowMs;
    run(dt, nowMs);
  });
  return () => cancelAnimationFrame(request);
}
