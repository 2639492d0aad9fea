import { frameById, type FrameRecord, hasGpuTimes, history } from './frames.ts';

/** What stands in for the display's interval until it has been seen. */
const ASSUMED_INTERVAL_MS = 1000 / 60;
/** No display is slower than 30 Hz: a longer cadence is always the game's own. */
const SLOWEST_INTERVAL_MS = 1000 / 29;

/** Even frames that it takes to believe in a faster display, and in a slower one. */
const FASTER_PROOF = 8;
const SLOWER_PROOF = 30;
/** Some browsers round timestamps to a whole millisecond. */
const TIMESTAMP_GRAIN_MS = 1.1;
/** The browser has its own work in each frame, so the game's must fit with room to spare. */
const HEADROOM = 1.25;

/** What the cadence of animation frames has shown of the display. Times are NaN until it has. */
export const display = {
  intervalMs: NaN,
  /** The shortest interval that it has ever had. */
  fastestMs: NaN,
  /** How many of the latest frames may yet prove to be the first on a slower display. */
  doubtful: 0,
};

/** The present run of evenly spaced frames, and how many at its end were not held back by work. */
const run = { length: 0, meanMs: NaN, unhindered: 0 };

/** The display's interval, or the commonest one until it is known: the budget of a frame. */
export const likelyIntervalMs = (): number => display.intervalMs || ASSUMED_INTERVAL_MS;

/** The display's interval, or the longest one until it is known, so that no frame is wrongly blamed. */
export const lenientIntervalMs = (): number => display.intervalMs || SLOWEST_INTERVAL_MS;

/** The interval that work of `loadMs` would stretch a frame to, on a display of `refreshMs`. */
export function intervalExplainedBy(loadMs: number, refreshMs: number): number {
  return Math.max(1, Math.ceil((loadMs * HEADROOM) / refreshMs)) * refreshMs;
}

/**
 * Learns from a frame whose interval is known. Frames never outpace the display, so an even, faster
 * cadence is proof. A slower one counts only while neither the CPU nor the GPU accounts for it.
 */
export function observeCadence(frame: FrameRecord): void {
  const { intervalMs } = frame;
  const isEven = Math.abs(intervalMs - run.meanMs) <= Math.max(TIMESTAMP_GRAIN_MS, run.meanMs / 10);
  if (!isEven) run.length = run.meanMs = run.unhindered = 0;
  display.doubtful = 0;
  if (!(intervalMs <= SLOWEST_INTERVAL_MS)) return;
  run.meanMs += (intervalMs - run.meanMs) / Math.min(++run.length, 240);

  const knownMs = likelyIntervalMs();
  const gpuMs = hasGpuTimes() ? (frameById(history.timed)?.gpuMs ?? 0) : 0;
  const explainedMs = intervalExplainedBy(Math.max(frame.workMs, gpuMs), knownMs);
  const isUnhindered = explainedMs === knownMs || explainedMs < 0.9 * run.meanMs;
  run.unhindered = isUnhindered && !frame.skipped ? run.unhindered + 1 : 0;

  const isFaster = run.meanMs < knownMs * (display.intervalMs ? 0.95 : 1.05);
  if (isFaster ? run.length >= FASTER_PROOF : run.unhindered >= SLOWER_PROOF) {
    display.intervalMs = run.meanMs;
    display.fastestMs = Math.min(display.fastestMs || Infinity, run.meanMs);
  } else if (!isFaster) display.doubtful = run.unhindered;
}
