// What a stage knows of the profiler before it has been fetched.

import type { Frame, FrameTimes, Renderer } from '../../gpu/index.ts';
import type { Pass } from '../loop.ts';
import type { StageSettings } from '../options.ts';

/** How much of the profiler's overlay shows. */
export type ProfilerView = 'off' | 'compact' | 'expanded';

/** A button in the overlay that changes what is drawn, or how. */
export interface Switch {
  group: string;
  label: string;
  isOn(): boolean;
  press(): void;
}

/** What a program adds to the profiler. */
export interface ProfilerOptions {
  switches?: readonly Switch[];
  /** The program's own counts, read each frame. The object may be reused. `dropped` adds to the stage's. */
  counts?: () => Readonly<Record<string, number>>;
  /** Takes a press on a tier or a back end in place of `stage.configure`, to store it for example. */
  choose?: (changes: Partial<Pick<StageSettings, 'backend' | 'tier'>>) => void;
}

/** The profiler of one stage. It records whether or not its overlay shows. */
export interface Profiler {
  readonly view: ProfilerView;
  show(view: ProfilerView): void;
  /** Steps through compact, expanded and off, as F3 does. */
  showNext(): void;
}

/** Is told of each frame of a stage that is being profiled. */
export interface Recorder {
  readonly profiler: Profiler;
  /** True while the profiler itself slows the frames, which are then no guide to the device. */
  isSlowing(): boolean;
  /** Returns the frame's id. */
  beginFrame(nowMs: number): number;
  runPasses(passes: readonly Pass[]): void;
  beginPass(name: string): void;
  endPass(name: string, drawCalls: number): void;
  /** Reads the stage's counts and redraws the overlay, after the frame's passes. */
  review(nowMs: number): void;
  endFrame(): void;
  finished(): void;
  timed(frameId: number, times: FrameTimes): void;
}

/** The part of a stage that the profiler reads and switches. */
export interface Profiled {
  readonly frame: Frame;
  readonly renderer: Renderer;
  readonly reason: string;
  readonly measured: string;
  readonly settings: Readonly<StageSettings>;
  configure(changes: Partial<StageSettings>): Promise<void>;
}

/** A stage, with the way into its frames. `signal` aborts when it is destroyed. */
export interface Subject {
  stage: Profiled;
  /** The present renderer's. */
  canvas(): HTMLCanvasElement | undefined;
  setRecorder(recorder?: Recorder): void;
  signal: AbortSignal;
}
