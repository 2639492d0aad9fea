import { intervalExplainedBy, lenientIntervalMs } from './record/display.ts';

/** Pauses that look like garbage collection in this run, and the JavaScript heap. */
export interface MemorySnapshot {
  gcPauses: number;
  gcTotalMs: number;
  gcWorstMs: number;
  /** Null except in Chromium, which alone tells. */
  heap: { usedBytes: number; totalBytes: number; limitBytes: number } | null;
}

type ChromiumPerformance = Performance & {
  memory?: { usedJSHeapSize: number; totalJSHeapSize: number; jsHeapSizeLimit: number };
};

/** A longer gap is a debugger, a dialog or a sleeping machine. */
const LONGEST_PAUSE_MS = 500;

const pauses = { gcPauses: 0, gcTotalMs: 0, gcWorstMs: 0 };

/**
 * Counts a pause if a frame of `wallMs` ran on past the refreshes that its `jsMs` of work account
 * for. `diagBeginFrame` calls it, for gaps that the GPU and a hidden page do not explain.
 */
export function memoryTick(wallMs: number, jsMs: number, refreshMs = lenientIntervalMs()): void {
  const pauseMs = wallMs - intervalExplainedBy(jsMs, refreshMs);
  if (!(pauseMs > refreshMs / 2 && pauseMs <= LONGEST_PAUSE_MS)) return;
  pauses.gcPauses++;
  pauses.gcTotalMs += pauseMs;
  pauses.gcWorstMs = Math.max(pauses.gcWorstMs, pauseMs);
}

/** The pauses since the last reset, and the heap as it is now. */
export function getMemorySnapshot(): MemorySnapshot {
  const { memory }: ChromiumPerformance = performance;
  const heap = memory && {
    usedBytes: memory.usedJSHeapSize,
    totalBytes: memory.totalJSHeapSize,
    limitBytes: memory.jsHeapSizeLimit,
  };
  return { ...pauses, heap: heap ?? null };
}

/** Forgets the pauses, for a new run. */
export function resetMemoryPressure(): void {
  pauses.gcPauses = pauses.gcTotalMs = pauses.gcWorstMs = 0;
}
