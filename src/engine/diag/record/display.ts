import { frameById, type FrameRecord, hasGpuTimes, history } from './frames.ts';

/** What stands in for the display's interval until it has been seen. */
const ASSUMED_INTERVAL_MS = 1000 / 60;
/** No display is slower than 30 Hz: a longer cadence is always the game's own. */
const SLOWEST_INTERVAL_MS = 1000 / 29;

/** Evenly spaced frames needed to accept a faster display, and a slower one. */
const FASTER_AFTER = 8;
const SLOWER_AFTER = 30;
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

/** The present streak of evenly spaced frames, and how many at its end were not held back by work. */
const streak = { length: 0, meanMs: NaN, unhindered: 0 };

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
  const isEven =
    Math.abs(intervalMs - streak.meanMs) <= Math.max(TIMESTAMP_GRAIN_MS, streak.meanMs / 10);
  if (!isEven) streak.length = streak.meanMs = streak.unhindered = 0;
  display.doubtful = 0;
  if (!(intervalMs <= SLOWEST_INTERVAL_MS)) return;
  streak.meanMs += (intervalMs - streak.meanMs) / Math.min(++streak.length, 240);

  const knownMs = likelyIntervalMs();
  const gpuMs = hasGpuTimes() ? (frameById(history.timed)?.gpuMs ?? 0) : 0;
  const explainedMs = intervalExplainedBy(Math.max(frame.workMs, gpuMs), knownMs);
  const isUnhindered = explainedMs === knownMs || explainedMs < 0.9 * streak.meanMs;
  streak.unhindered = isUnhindered && !frame.skipped ? streak.unhindered + 1 : 0;

  const isFaster = streak.meanMs < knownMs * (display.intervalMs ? 0.95 : 1.05);
  if (isFaster ? streak.length >= FASTER_AFTER : streak.unhindered >= SLOWER_AFTER) {
    display.intervalMs = streak.meanMs;
    display.fastestMs = Math.min(display.fastestMs || Infinity, streak.meanMs);
  } else if (!isFaster) display.doubtful = streak.unhindered;
}
