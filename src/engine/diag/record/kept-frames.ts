import { DIAG } from '../config.ts';
import { type DiagFrame, readFrame } from './frame-detail.ts';
import { type FrameRecord, makeRecords } from './frames.ts';

const spikes = makeRecords(DIAG.maxSpikes);
let spikesKept = 0;
let spikesDrained = 0;

const slowFrames = makeRecords(DIAG.maxSlowFrames);
let slowCount = 0;

/** Keeps a frame that has just ended, if it is one of the run's first spikes. */
export function keepIfSpike(frame: FrameRecord): void {
  if (frame.workMs > DIAG.spikeMs && spikesKept < spikes.length) spikes[spikesKept++]!.copy(frame);
}

/** Keeps a slow frame in place of the oldest, unless it is kept already. */
export function keepSlowFrame(frame: FrameRecord): void {
  for (let i = 0; i < slowFrames.length; i++) if (slowFrames[i]!.id === frame.id) return;
  slowFrames[slowCount++ % slowFrames.length]!.copy(frame);
}

/** Passes on what has since been learnt about a frame to any copy of it. */
export function refreshKept(frame: FrameRecord): void {
  for (let i = spikesDrained; i < spikesKept; i++)
    if (spikes[i]!.id === frame.id) spikes[i]!.copy(frame);
  for (let i = 0; i < slowFrames.length; i++)
    if (slowFrames[i]!.id === frame.id) slowFrames[i]!.copy(frame);
}

/**
 * Hands over the spikes since the last call, oldest first. Draining does not lift the run's cap. A
 * spike is one of a run's first 30 frames with over 20 ms of work.
 */
export function diagDrainSpikes(): DiagFrame[] {
  const drained = spikes.slice(spikesDrained, spikesKept).map(readFrame);
  spikesDrained = spikesKept;
  return drained;
}

/** Forgets the spikes and lifts the cap, for a new run. */
export function diagResetSpikes(): void {
  spikesKept = spikesDrained = 0;
}

/** How many slow frames there have been, and how many spikes this run has kept. */
export function countKept(): { slowFrames: number; spikes: number } {
  return { slowFrames: slowCount, spikes: spikesKept };
}

/** The latest 30 frames that took over 1.5 display intervals, newest first. */
export function diagListSlowFrames(): { id: number; tookMs: number }[] {
  return slowFrames
    .slice(0, slowCount)
    .map(({ id, tookMs }) => ({ id, tookMs }))
    .sort((a, b) => b.id - a.id);
}

/** All that is known of one of the listed slow frames; null once it has left the list. */
export function diagGetSlowFrame(id: number): DiagFrame | null {
  const frame = slowFrames.slice(0, slowCount).find((kept) => kept.id === id);
  return frame ? readFrame(frame) : null;
}
