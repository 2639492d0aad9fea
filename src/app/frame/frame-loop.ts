import { diagBeginFrame, diagEndFrame, diagTimePasses } from '../../engine/diag/index.ts';
import { gameLoopTick } from '../../engine/run/loop.ts';
import type { View } from '../../view/index.ts';
import type { FaultHandler } from '../play/faults.ts';
import type { Display } from './display.ts';
import { reportFrame } from './profiling.ts';
import { playSound } from './sound.ts';

/** The page's part in a frame. */
interface Page {
  /** Whether an animation frame is to be run, or dropped for the frame cap. */
  isDue: (nowMs: number) => boolean;
  /** Refreshes whatever is DOM. */
  update: () => void;
  onFault: FaultHandler;
}

/** Runs the page's frames from now on. An exception in one part of a frame stops no other part. */
export function runFrames(display: Display, view: View, page: Page): void {
  let now = 0;
  let startMs = 0;
  let frameId = 0;

  const guarded = (name: string, work: () => void): { name: string; run(): void } => ({
    name,
    run() {
      try {
        work();
      } catch (error) {
        page.onFault(name, error);
        // Nobody can fly blind, so a renderer that throws is treated as lost.
        if (name === 'render') display.replace();
      }
    },
  });
  const fit = guarded('resize', () => display.fit());
  const passes = [
    guarded('step', () => gameLoopTick(now)),
    guarded('view', () => view.fill(display.budget)),
    guarded('render', () => display.renderer!.render(view.frame, frameId)),
    guarded('audio', playSound),
    guarded('ui', page.update),
  ];
  const review = guarded('profiler', () => {
    reportFrame(view.frame, display.renderer!, display.reason, now);
    display.govern(now, performance.now() - startMs);
  });

  function frame(timestampMs: number): void {
    requestAnimationFrame(frame);
    // With nothing to draw on, the run waits: the loop takes the gap for a stall.
    if (!display.renderer || !page.isDue(timestampMs)) return;
    startMs = performance.now();
    now = timestampMs;
    frameId = diagBeginFrame(now);
    fit.run();
    diagTimePasses(passes);
    review.run();
    diagEndFrame();
  }
  requestAnimationFrame(frame);
}
