import { diagBeginFrame, diagEndFrame, diagTimePasses } from '../engine/diag/index.ts';
import { gameLoopTick } from '../engine/run/loop.ts';
import type { View } from '../view/index.ts';
import type { Display } from './display.ts';
import { reportFrame } from './profiling.ts';
import { playSound } from './sound.ts';

/** The page's part in a frame. */
interface Page {
  /** Whether an animation frame is to be run, or dropped for the frame cap. */
  isDue: (nowMs: number) => boolean;
  /** Refreshes whatever is DOM. */
  update: () => void;
}

/** Runs the page's frames from now on. */
export function runFrames(display: Display, view: View, page: Page): void {
  let now = 0;
  let frameId = 0;
  const passes = [
    { name: 'step', run: () => gameLoopTick(now) },
    { name: 'view', run: () => view.fill(display.budget) },
    { name: 'render', run: () => display.renderer!.render(view.frame, frameId) },
    { name: 'audio', run: playSound },
    { name: 'ui', run: page.update },
  ];

  function frame(timestampMs: number): void {
    // Asked for first, so that an exception costs one frame and not the game.
    requestAnimationFrame(frame);
    // With nothing to draw on, the run waits: the loop takes the gap for a stall.
    if (!display.renderer || !page.isDue(timestampMs)) return;
    const startMs = performance.now();
    now = timestampMs;
    frameId = diagBeginFrame(now);
    display.fit();
    diagTimePasses(passes);
    reportFrame(view.frame, display.renderer, display.reason, now);
    display.govern(now, performance.now() - startMs);
    diagEndFrame();
  }
  requestAnimationFrame(frame);
}
