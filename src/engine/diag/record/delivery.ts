import { getSmoothedFps, tickFps } from '../../core/fps.ts';
import { DIAG } from '../config.ts';
import { reportPerfWarning } from '../remote-errors.ts';
import { history } from './frames.ts';

/** The delivered rate is taken over about this long, so that it answers soon even when low. */
const RATE_WINDOW_MS = 1500;
/** Two frames may be reported in one tick of a coarse clock; both must count. */
const MIN_GAP_MS = 0.001;

/** The gaps between the latest finished frames, in ms. */
const gaps = new Float32Array(DIAG.stutterFrames);
const delivery = { finished: 0, gapCount: 0, lastMs: NaN, lowStreak: 0 };

/** Leaves out the gap before the next finished frame, as the page was hidden in it. */
export function forgetLastDelivery(): void {
  delivery.lastMs = NaN;
}

/**
 * Counts a frame that the GPU has finished. Every reported frame rate comes from these. It also
 * feeds the stutter, and the warning after 180 frames under 24 fps.
 */
export function diagFrameFinished(): void {
  const nowMs = performance.now();
  const gapMs = Math.max(nowMs - delivery.lastMs, MIN_GAP_MS);
  delivery.lastMs = nowMs;
  delivery.finished++;
  history.inFlight = Math.max(0, history.inFlight - 1);
  if (Number.isNaN(gapMs)) return;

  gaps[delivery.gapCount++ % gaps.length] = gapMs;
  tickFps(gapMs / 1000);
  delivery.lowStreak = getSmoothedFps() < DIAG.lowFps ? delivery.lowStreak + 1 : 0;
  if (delivery.lowStreak !== DIAG.lowFpsFrames) return;
  const message = `under ${DIAG.lowFps} fps for ${DIAG.lowFpsFrames} frames`;
  reportPerfWarning('frame rate', message, { fps: getSmoothedFps() });
}

/** The pace of finished frames. A figure is null until there are enough frames to give it. */
export interface DiagDelivery {
  finishedFrames: number;
  deliveredFps: number | null;
  /** The standard deviation of the gaps between the last 60. */
  stutterMs: number | null;
  /** Under 24 fps for the last 180 or more. */
  lowFps: boolean;
}

function deliveredFps(known: number): number {
  let frames = 0;
  let spanMs = 0;
  while (frames < known && spanMs < RATE_WINDOW_MS)
    spanMs += gaps[(delivery.gapCount - ++frames) % gaps.length]!;
  // A GPU that has stopped must not go on showing its last good rate.
  const overdueMs = Math.max(0, performance.now() - delivery.lastMs - (2 * spanMs) / frames) || 0;
  return (1000 * frames) / (spanMs + overdueMs);
}

/** The pace of finished frames just now. */
export function readDelivery(): DiagDelivery {
  const known = gaps.subarray(0, delivery.gapCount);
  const mean = known.reduce((sum, gap) => sum + gap, 0) / known.length;
  const variance = known.reduce((sum, gap) => sum + (gap - mean) ** 2, 0) / known.length;
  return {
    finishedFrames: delivery.finished,
    deliveredFps: known.length > 0 ? deliveredFps(known.length) : null,
    stutterMs: known.length > 1 ? Math.sqrt(variance) : null,
    lowFps: delivery.lowStreak >= DIAG.lowFpsFrames,
  };
}
