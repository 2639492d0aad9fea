/** The profiler's sizes and thresholds. Times are in milliseconds. */
export const DIAG = {
  /** Frames kept for the trace: 12.8 s at 240 Hz. */
  keptFrames: 3072,
  /** The graph and the averages cover this many frames; the averages no more than `recentMs`. */
  recentFrames: 120,
  recentMs: 3000,
  /** A pass that has not run for this long loses its row. */
  rowLifeMs: 900,
  /** Work above this makes a frame a spike, of which each run keeps its first few. */
  spikeMs: 20,
  maxSpikes: 30,
  /** A frame is slow beyond this many display intervals. The latest few are kept. */
  slowIntervals: 1.5,
  maxSlowFrames: 30,
  stutterFrames: 60,
  lowFps: 24,
  lowFpsFrames: 180,
  maxErrors: 10,
  /** A report is not sent again within this time. */
  repeatWindowMs: 30_000,
} as const;
