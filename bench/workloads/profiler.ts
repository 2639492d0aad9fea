// The page's half of the profiler's row: all the profiler calls of a busy frame, and no other work.

import { setDebugOverlay, setDiagExpanded } from '../../src/engine/core/state/index.ts';
import * as diag from '../../src/engine/diag/index.ts';
import { mountOverlay } from '../../src/stage/profiler/overlay.ts';

export type View = 'shut' | 'compact' | 'expanded';

const idle = (): void => {};
const SYSTEMS = Array.from({ length: 18 }, (_, i) => ({ name: `system ${i}`, run: idle }));
const GPU_PASSES = Array.from({ length: 12 }, (_, i) => ({ name: `pass ${i}`, startMs: i, ms: 0 }));
const GPU_LATENCY = 3;

const counts = { enemies: 2000, bullets: 300, orbs: 500, shots: 40, sprites: 2900 };
const pool = { used: 2000, spare: 48 };
const subTimings = { enemies: 0.4, bullets: 0.1, orbs: 0.1 };
const kinds = ['motes', 'sparks', 'embers', 'juice', 'trail'].map((name) => {
  return { name, live: 40_000, capacity: 50_000 };
});
const particles = { live: 200_000, capacity: 250_000, dropped: 0, kinds };

const switches = Array.from({ length: 16 }, (_, i) => {
  return { group: `Group ${i >> 2}`, label: `switch ${i}`, isOn: () => true, press() {} };
});
const overlay = mountOverlay(document.body, switches);

diag.diagSetRenderer({
  backend: 'webgpu',
  reason: 'a benchmark',
  tier: 'medium',
  adapter: 'none',
  scale: 1,
  width: 1280,
  height: 720,
  timer: null,
  droppedTimings: 0,
  missingPasses: {},
});
for (let i = 0; i < 12; i++)
  diag.diagTrackCanvas(`texture ${i}`, { width: 1280, height: 720, bytes: 3e6, valid: true });

/** 35 passes on the CPU and 12 on the GPU. */
function frame(timestampMs: number): void {
  const id = diag.diagBeginFrame(timestampMs);
  diag.diagBeginPass('step');
  diag.diagTimePasses(SYSTEMS);
  diag.diagEndPass('step');
  diag.diagTimePass('view', idle);
  diag.diagBeginPass('render');
  for (let i = 0; i < GPU_PASSES.length; i++) {
    const pass = GPU_PASSES[i]!;
    diag.diagTimePass(pass.name, idle);
    diag.diagSetPassDrawCount(pass.name, 1);
    pass.ms = 0.5 + ((id * 7 + i) % 11) / 40;
  }
  diag.diagAddDrawCalls(GPU_PASSES.length);
  diag.diagEndPass('render');
  diag.diagTimePass('audio', idle);

  counts.bullets = 300 + (id % 50);
  diag.diagSetCounts(counts);
  diag.diagSetParticles(particles);
  diag.diagSetPoolStats('enemies', pool);
  diag.diagSetPoolStats('bullets', pool);
  diag.diagSetPoolStats('orbs', pool);
  diag.diagSetWoSubTimings(subTimings);
  diag.diagBeginPass('ui');
  overlay.draw();
  diag.diagEndPass('ui');
  diag.diagEndFrame();
  diag.diagSetGpuTimes(id - GPU_LATENCY, 11 + (id % 5), GPU_PASSES);
  diag.diagFrameFinished();
}

/** The ms that the profiler takes in each of `frames` real animation frames. */
export async function measure(view: View, frames: number): Promise<number[]> {
  setDebugOverlay(view !== 'shut');
  setDiagExpanded(view === 'expanded');
  const costs: number[] = [];
  while (costs.length < frames) {
    const timestampMs = await new Promise(requestAnimationFrame);
    const start = performance.now();
    frame(timestampMs);
    costs.push(performance.now() - start);
  }
  return costs;
}

/** Records `frames` frames at once with the overlay shut, for the allocation profiler to watch. */
export function spin(frames: number): void {
  setDebugOverlay(false);
  for (let i = 0; i < frames; i++) frame(i * 16);
}
