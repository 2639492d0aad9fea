import { H, W } from '../../engine/core/state/index.ts';
import { initPhysics } from '../../engine/physics/index.ts';
import { PERF_FLAGS } from '../../engine/platform/perf-flags.ts';
import { createRenderer, type ParticleBudget, type Renderer } from '../../gpu/index.ts';
import type { Atlas } from '../../view/art/atlas.ts';
import { createView } from '../../view/index.ts';
import { loadAtlas } from '../boot/art.ts';
import { HORDE } from '../scenes/fights.ts';
import { startHiddenHorde } from './horde.ts';
import { measureFps, measureRefresh } from './pace.ts';
import { Ramp, type Trial } from './ramp.ts';
import type { Load, Outcome } from './report.ts';
import { createSparkFrame, MOTES_ONLY, stepSparks } from './sparks.ts';

const RANGES = {
  particles: { least: 12_500, first: 100_000, most: 16_000_000 },
  enemies: { least: 125, first: 1000, most: HORDE.maxCount },
};

/** Where a benchmark draws, and whom it answers to. */
export interface Bench {
  /** How the game was being drawn. Each renderer brings its size up to date. */
  drawn: Outcome['drawn'];
  /** The element that its canvas fills. */
  stage: HTMLElement;
  signal: AbortSignal;
  onTrial: (load: Load, count: number, ramp: Ramp) => void;
}

/** Lends `work` a renderer like the game's. A fault of the GPU's ends the work with its reason. */
async function withRenderer<Result>(
  bench: Bench,
  budget: Partial<ParticleBudget>,
  work: (renderer: Renderer, signal: AbortSignal) => Promise<Result>,
): Promise<Result> {
  const { backend, tier } = bench.drawn;
  const canvas = document.createElement('canvas');
  const ended = new AbortController();
  const cancel = (): void => ended.abort(bench.signal.reason);
  const fail = (reason: string): void => ended.abort(new Error(reason));
  const observer = { error: fail, lost: fail };
  const renderer = await createRenderer({
    backend,
    tier,
    canvas,
    budget,
    observer,
    precompile: true,
  });
  try {
    renderer.resize(W, H, PERF_FLAGS.dpr ?? devicePixelRatio);
    const { width, height } = renderer.stats();
    bench.drawn = { ...bench.drawn, width, height };
    bench.stage.replaceChildren(canvas);
    if (bench.signal.aborted) cancel();
    bench.signal.addEventListener('abort', cancel);
    return await work(renderer, ended.signal);
  } finally {
    bench.signal.removeEventListener('abort', cancel);
    canvas.remove();
    renderer.destroy();
  }
}

async function trySparks(bench: Bench, count: number): Promise<Trial> {
  const frame = createSparkFrame();
  Object.assign(frame.view, { width: W, height: H });
  const measure = async (renderer: Renderer, signal: AbortSignal): Promise<number> => {
    if (renderer.budget.motes < count) return 0;
    const draw = (): void => {
      stepSparks(frame, count);
      renderer.render(frame);
    };
    return measureFps(renderer, draw, signal);
  };
  try {
    return { count, fps: await withRenderer(bench, { ...MOTES_ONLY, motes: count }, measure) };
  } catch (error) {
    // A count that does not fit in the GPU's memory is a count that it does not hold.
    if (error instanceof RangeError) return { count, fps: 0 };
    throw error;
  }
}

async function tryEnemies(
  renderer: Renderer,
  atlas: Atlas,
  count: number,
  signal: AbortSignal,
): Promise<Trial> {
  const view = createView(atlas.sprites);
  const draw = (): void => {
    view.fill(renderer.budget);
    renderer.render(view.frame);
  };
  const horde = startHiddenHorde(count);
  try {
    return { count, fps: await measureFps(renderer, (now) => horde.tick(now, draw), signal) };
  } finally {
    horde.end();
  }
}

/** Ramps particles, then enemies. The GPU must be free. It rejects when `signal` aborts. */
export async function runBenchmark(bench: Bench): Promise<Outcome> {
  await initPhysics();
  const hz = await measureRefresh(bench.signal);
  async function climb(load: Load, attempt: (count: number) => Promise<Trial>): Promise<Ramp> {
    const ramp = new Ramp(RANGES[load], hz);
    for (let count = ramp.next; count !== undefined; count = ramp.next) {
      bench.signal.throwIfAborted();
      bench.onTrial(load, count, ramp);
      ramp.record(await attempt(count));
    }
    return ramp;
  }

  const particles = await climb('particles', (count) => trySparks(bench, count));
  const enemies = await withRenderer(bench, {}, async (renderer, signal) => {
    const atlas = await loadAtlas();
    await renderer.setAtlas(atlas.image);
    return climb('enemies', (count) => tryEnemies(renderer, atlas, count, signal));
  });
  return { hz, drawn: bench.drawn, ramps: { particles, enemies } };
}
