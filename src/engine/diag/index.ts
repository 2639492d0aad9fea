// The profiler's public surface.

export type { DiagAverages, DiagPassRow, DiagStat } from './analysis/averages.ts';
export * from './analysis/snapshot.ts';
export type { DiagVerdict } from './analysis/verdict.ts';
export { diagDescribeFrame, diagGetReport } from './export/report.ts';
export * from './export/trace.ts';
export {
  type DiagParticles,
  type DiagPool,
  type DiagRenderer,
  type DiagResource,
  diagSetParticles,
  diagSetPoolStats,
  diagSetRenderer,
  diagSetSsSubTimings,
  diagSetSwitchedOff,
  diagSetWoSubTimings,
  diagTrackCanvas,
} from './reported.ts';
export { diagEvent, type DiagLogEntry } from './logs.ts';
export * from './memory.ts';
export * from './overlay/index.ts';
export { diagFrameFinished } from './record/delivery.ts';
export type { DiagFrame, DiagFramePass, DiagSpan } from './record/frame-detail.ts';
export {
  diagDrainSpikes,
  diagGetSlowFrame,
  diagListSlowFrames,
  diagResetSpikes,
} from './record/kept-frames.ts';
export {
  diagAddDrawCalls,
  diagBeginFrame,
  diagBeginPass,
  diagEndFrame,
  diagEndPass,
  type DiagGpuPass,
  diagSetCounts,
  diagSetGpuTimes,
  diagSetPassDrawCount,
  diagTimePass,
  diagTimePasses,
} from './record/recorder.ts';
export * from './remote-errors.ts';
