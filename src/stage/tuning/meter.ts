/** How a stretch of frames went. Times are means for one frame. */
export interface Reading {
  /** Pictures that the GPU finished, a second. */
  fps: number;
  cpuMs: number;
  /** NaN where the GPU has no timer. */
  gpuMs: number;
}

/** Frames are read a second at a time, and sooner just after a change. */
const WINDOW_MS = { first: 500, later: 1000 };
/** One gap this long is a hidden tab or a dialog. Two running are the device's real pace. */
const STALL_MS = 2000;
/** The first pictures after a change also hold the cost of making it, such as compiling shaders. */
const SETTLING_PICTURES = 2;

/** Turns animation frames into readings. It needs no GPU timer. */
export class Meter {
  readonly #timed = { frames: 0, ms: 0 };
  readonly #window = { startMs: 0, lengthMs: 0, finished: 0, callbacks: 0, cpuMs: 0 };
  #lastMs = NaN;
  #wasStalled = false;
  /** The count of finished pictures at which reading starts: NaN until the next frame, and 0 once it has. */
  #settledAt = NaN;

  /** Drops the frames so far, and those that show the cost of a change. */
  settle(): void {
    this.#settledAt = NaN;
  }

  /** Counts a picture's time on the GPU. */
  observeGpu(frameMs: number): void {
    this.#timed.frames++;
    this.#timed.ms += frameMs;
  }

  /** Counts an animation frame that took `cpuMs`, with the total of pictures finished so far. */
  observe(nowMs: number, cpuMs: number, finished: number): Reading | undefined {
    const isStalled = nowMs - this.#lastMs >= STALL_MS;
    if (isStalled && !this.#wasStalled && this.#settledAt === 0) this.#settledAt = finished;
    this.#wasStalled = isStalled;
    this.#lastMs = nowMs;

    if (Number.isNaN(this.#settledAt)) this.#settledAt = finished + SETTLING_PICTURES;
    if (this.#settledAt > 0) {
      if (finished >= this.#settledAt) this.#open(nowMs, finished, WINDOW_MS.first);
      return undefined;
    }

    const window = this.#window;
    window.callbacks++;
    window.cpuMs += cpuMs;
    const elapsedMs = nowMs - window.startMs;
    if (elapsedMs < window.lengthMs || finished === window.finished) return undefined;
    const reading = {
      fps: ((finished - window.finished) * 1000) / elapsedMs,
      cpuMs: window.cpuMs / window.callbacks,
      gpuMs: this.#timed.ms / this.#timed.frames,
    };
    this.#open(nowMs, finished, WINDOW_MS.later);
    return reading;
  }

  #open(startMs: number, finished: number, lengthMs: number): void {
    Object.assign(this.#window, { startMs, lengthMs, finished, callbacks: 0, cpuMs: 0 });
    this.#timed.frames = this.#timed.ms = this.#settledAt = 0;
  }
}
