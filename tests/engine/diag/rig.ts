import { afterEach, beforeEach, vi } from 'vitest';
import type * as Diag from '../../../src/engine/diag/index.ts';

export const HZ_60 = 1000 / 60;

export const RENDERER: Diag.DiagRenderer = {
  backend: 'webgpu',
  reason: 'it passed its self-check',
  tier: 'high',
  adapter: 'Test GPU',
  scale: 1,
  width: 1280,
  height: 720,
  timer: null,
  droppedTimings: 0,
  missingPasses: {},
};

/** What one made-up frame does. By default it is healthy at 60 Hz, draws, and is not timed. */
export interface FramePlan {
  intervalMs?: number;
  /** Ms of CPU work, by pass. */
  cpu?: Record<string, number>;
  /** Ms of GPU work, by pass, one after another. */
  gpu?: Record<string, number>;
  draws?: boolean;
  finishes?: boolean;
}

/** A profiler that has recorded nothing, in every test of a file that imports this one. */
export let diag: typeof Diag;
export const clock = { ms: 0 };

beforeEach(async () => {
  vi.resetModules();
  diag = await import('../../../src/engine/diag/index.ts');
  clock.ms = 1000;
  vi.stubGlobal('performance', { now: () => clock.ms });
});
afterEach(() => void vi.unstubAllGlobals());

/** Spends `ms` in a pass, and then runs `inside` in it. */
export function pass(name: string, ms: number, inside?: () => void): void {
  diag.diagBeginPass(name);
  clock.ms += ms;
  inside?.();
  diag.diagEndPass(name);
}

/** Records a frame whose work is `body`, and moves the clock to the next. Returns its id. */
export function frameOf(body: () => void, intervalMs = HZ_60): number {
  const start = clock.ms;
  const id = diag.diagBeginFrame(start);
  body();
  diag.diagEndFrame();
  clock.ms = Math.max(clock.ms, start + intervalMs);
  return id;
}

/** Gives a frame its GPU times. */
export function timeGpu(id: number, times: Record<string, number>): void {
  let end = 0;
  const passes = Object.entries(times).map(([name, ms]) => ({
    name,
    startMs: (end += ms) - ms,
    ms,
  }));
  diag.diagSetGpuTimes(id, end, passes);
}

/** Records `count` frames alike. Returns the id of the last. */
export function play(count: number, plan: FramePlan = {}): number {
  const { intervalMs, cpu = { step: 1 }, gpu, draws = true, finishes = draws } = plan;
  let id = 0;
  for (let i = 0; i < count; i++) {
    id = frameOf(() => {
      for (const [name, ms] of Object.entries(cpu)) pass(name, ms);
      if (draws) diag.diagAddDrawCalls(1);
    }, intervalMs);
    if (gpu) timeGpu(id, gpu);
    if (finishes) diag.diagFrameFinished();
  }
  return id;
}

/** A GPU that finishes a frame in every `refreshes` at 60 Hz; the draws between are skipped. */
export function playBehindGpu(draws: number, refreshes: number, plan: FramePlan = {}): void {
  for (let i = 0; i < draws; i++) {
    play(1, { ...plan, finishes: false });
    play(refreshes - 1, { draws: false });
    diag.diagFrameFinished();
  }
}

export const snapshot = (): Diag.DiagSnapshot => diag.diagGetPerfSnapshot();
export const rowNames = (): string[] => snapshot().recent.rows.map(({ name }) => name);
export const row = (name: string): Diag.DiagPassRow | undefined =>
  snapshot().recent.rows.find((one) => one.name === name);
