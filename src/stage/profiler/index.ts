// The profiler's tie to a stage. It is fetched on demand: its recorder alone takes 7 MB of memory.

import {
  diagBeginFrame,
  diagBeginPass,
  diagEndFrame,
  diagEndPass,
  diagFrameFinished,
  diagSetGpuTimes,
  diagSetPassDrawCount,
  diagTimePasses,
} from '../../engine/diag/index.ts';
import { stopRecording } from '../../engine/diag/record/recorder.ts';
import { Estimator } from './estimator.ts';
import { mountOverlay } from './overlay.ts';
import { Reporter } from './reporter.ts';
import { effectSwitch, listSwitches } from './stage-switches.ts';
import type { Profiler, ProfilerOptions, Subject } from './types.ts';

/** The page has one recorder, so it profiles one stage at a time. */
let attached: { stage: Subject['stage']; profiler: Profiler; detach(): void } | undefined;
/** What each stage was last given, so that F3 brings the same profiler back. */
const optionsOf = new WeakMap<Subject['stage'], ProfilerOptions>();

/** Records a stage, until it is destroyed or another is profiled. */
export function attachProfiler(subject: Subject, given?: ProfilerOptions): Profiler {
  const { stage, signal } = subject;
  if (attached?.stage === stage && !given) return attached.profiler;
  const view = attached?.stage === stage ? attached.profiler.view : undefined;
  attached?.detach();
  const options = given ?? optionsOf.get(stage) ?? {};
  optionsOf.set(stage, options);

  const estimator = new Estimator(subject);
  const overlay = mountOverlay(document.body, listSwitches(stage, options, estimator));
  const reporter = new Reporter(stage, options, (name) =>
    overlay.addSwitch(effectSwitch(stage, name)),
  );
  subject.setRecorder({
    profiler: overlay,
    beginFrame: diagBeginFrame,
    isSlowing: () => estimator.isMeasuring,
    runPasses: (passes) => diagTimePasses(estimator.watch(passes)),
    beginPass: diagBeginPass,
    endPass(name, drawCalls) {
      diagSetPassDrawCount(name, drawCalls);
      diagEndPass(name);
    },
    review(nowMs) {
      reporter.reportFrame(nowMs);
      overlay.draw();
    },
    endFrame: diagEndFrame,
    finished: diagFrameFinished,
    timed: (frameId, { frameMs, passes }) => diagSetGpuTimes(frameId, frameMs, passes),
  });

  function detach(): void {
    attached = undefined;
    signal.removeEventListener('abort', detach);
    subject.setRecorder();
    estimator.restore();
    overlay.destroy();
    reporter.forget();
    stopRecording();
  }
  signal.addEventListener('abort', detach);
  attached = { stage, profiler: overlay, detach };
  if (view) overlay.show(view);
  return overlay;
}
