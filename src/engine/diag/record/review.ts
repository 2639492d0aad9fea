import { DIAG } from '../config.ts';
import { memoryTick } from '../memory.ts';
import { display, lenientIntervalMs } from './display.ts';
import { frameById, type FrameRecord, hasGpuTimes, history } from './frames.ts';
import { keepSlowFrame, refreshKept } from './kept-frames.ts';

/** A frame is judged this many frames later, when its GPU time and its neighbours are known. */
const NEIGHBOURS = 4;
/** The most frames that a draw may wait for the next before it is judged all the same. */
const MAX_WAIT = 600;

let reviewed = 0;

const lateMs = (): number => lenientIntervalMs() * DIAG.slowIntervals;

/** Whether a frame took over 1.5 display intervals. */
export const isSlow = (frame: FrameRecord): boolean => frame.tookMs > lateMs();

/** Garbage collection delays one frame; a busy GPU or machine delays its neighbours too. */
function isLoneGap(frame: FrameRecord): boolean {
  const refreshMs = lenientIntervalMs();
  for (let id = frame.id - NEIGHBOURS; id <= frame.id + NEIGHBOURS; id++) {
    const near = frameById(id);
    if (!near || near.skipped || near.gpuMs > refreshMs) return false;
    if (near !== frame && (near.workMs > refreshMs || !(near.intervalMs <= lateMs()))) return false;
  }
  // A draw whose GPU time is missing may itself have been the hold-up.
  return !(hasGpuTimes() && frame.drawCalls > 0 && Number.isNaN(frame.gpuMs));
}

/** Judges the frames that have settled: keeps the slow ones, and looks in them for GC pauses. */
export function reviewFrames(): void {
  const isHeld = frameById(history.ended)?.skipped && history.ended - history.drawn < MAX_WAIT;
  const settled = history.ended - Math.max(NEIGHBOURS, display.doubtful);
  const last = isHeld ? Math.min(settled, history.drawn - 1) : settled;
  while (reviewed < last) {
    const frame = frameById(++reviewed);
    if (!frame || !isSlow(frame)) continue;
    refreshKept(frame);
    keepSlowFrame(frame);
    if (isLoneGap(frame)) memoryTick(frame.intervalMs, frame.workMs);
  }
}

/** Judges a frame again, if its GPU time came after it had been passed as healthy. */
export function reviewGpuTime(frame: FrameRecord): void {
  if (frame.id <= reviewed && frame.gpuMs > lateMs()) keepSlowFrame(frame);
}
