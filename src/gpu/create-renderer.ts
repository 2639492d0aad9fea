import type { Backend, BackendEvents } from './backend.ts';
import type { BackendName } from './choose-backend.ts';
import { withDeadline } from './deadline.ts';
import { type ParticleBudget, type Tier, TIERS } from './frame/tiers.ts';
import { Renderer, type RendererObserver } from './renderer.ts';
import { checkParticles } from './self-check.ts';
import { WebGl2Backend } from './webgl2/backend.ts';
import { WebGpuBackend } from './webgpu/backend.ts';
import { requestDevice } from './webgpu/device.ts';

/** Where a renderer draws: on a canvas that has no context yet, or into a texture of the caller's. */
type RenderTarget =
  | { backend: BackendName; canvas: HTMLCanvasElement | OffscreenCanvas }
  | { device: GPUDevice; target: GPUTexture };

/** How to make a renderer. */
export type RendererOptions = RenderTarget & {
  /** `'medium'` unless given. */
  tier?: Tier;
  /** Slots in place of the tier's. They are clamped to what the device can hold. */
  budget?: Partial<ParticleBudget>;
  observer?: RendererObserver;
};

/** A slow driver may need this long to compile the pipelines and run them once. */
const START_DEADLINE_MS = 20_000;
/** Room for the self-check's few particles. */
const CHECK_BUDGET: ParticleBudget = { cues: 1, effects: 8, motes: 0 };

/** The slots asked for, or else the tier's. Cues have first call on the limit, and motes last. */
function fitBudget(
  wanted: Partial<ParticleBudget>,
  tier: ParticleBudget,
  limit: number,
): ParticleBudget {
  const fit = (slots: number, least: number, most: number): number =>
    slots > least ? Math.min(Math.floor(slots), most) : least;
  const cues = fit(wanted.cues ?? tier.cues, 1, limit - 1);
  const effects = fit(wanted.effects ?? tier.effects, 1, limit - cues);
  return { cues, effects, motes: fit(wanted.motes ?? tier.motes, 0, limit - cues - effects) };
}

/** The types say all this, but not every caller has them. */
function checkOptions(options: RendererOptions): void {
  const given: Partial<Record<string, unknown>> = { ...options };
  const refuse = (need: string): never => {
    throw new TypeError(`createRenderer needs ${need}.`);
  };
  if ('device' in given ? !given.device || !given.target : !given.canvas)
    refuse('{ backend, canvas } or { device, target }');
  if (!given.device && given.backend !== 'webgpu' && given.backend !== 'webgl2')
    refuse(`a backend of "webgpu" or "webgl2", not "${String(given.backend)}"`);
  if (options.tier !== undefined && !Object.hasOwn(TIERS, options.tier))
    refuse(`a tier of "low", "medium" or "high", not "${options.tier}"`);
}

async function openBackend(target: RenderTarget, events: BackendEvents): Promise<Backend> {
  if ('device' in target) return new WebGpuBackend(target.device, target.target, events);
  if (target.backend === 'webgl2') return new WebGl2Backend(target.canvas, events);
  const device = await requestDevice();
  try {
    return new WebGpuBackend(device, target.canvas, events);
  } catch (error) {
    device.destroy();
    throw error;
  }
}

async function start(gpu: Backend, options: RendererOptions): Promise<Renderer> {
  const { tier = 'medium', observer = {} } = options;
  const isWebGpu = gpu instanceof WebGpuBackend;
  if (isWebGpu) {
    await gpu.compile(TIERS[tier].post);
    await checkParticles(new Renderer(gpu, 'webgpu', 'low', CHECK_BUDGET, {}));
  }
  const budget = fitBudget(options.budget ?? {}, TIERS[tier], gpu.maxParticles);
  let renderer!: Renderer;
  const fits = await gpu.hasMemoryFor(() => {
    renderer = new Renderer(gpu, isWebGpu ? 'webgpu' : 'webgl2', tier, budget, observer);
  });
  if (fits) return renderer;
  const slots = budget.cues + budget.effects + budget.motes;
  throw new RangeError(`the GPU has no memory for ${slots} particles`);
}

/**
 * A renderer that has been seen to work. It rejects, with the reason, if the back end is missing,
 * too slow to answer, short of memory, or computes wrongly. The canvas is then spent: try the other
 * on a new one.
 */
export async function createRenderer(options: RendererOptions): Promise<Renderer> {
  checkOptions(options);
  const { observer = {} } = options;
  const { width, height } = 'canvas' in options ? options.canvas : options.target;
  // Until the renderer has started, a fault is a reason to reject, and is kept from the observer.
  let earlyFault: string | undefined;
  const events: BackendEvents = {
    error: (message) => void (earlyFault ??= message),
    lost: (reason) => void (earlyFault ??= `the device was lost: ${reason}`),
  };

  const gpu = await openBackend(options, events);
  let renderer: Renderer;
  try {
    const started = start(gpu, options);
    renderer = await ('canvas' in options
      ? withDeadline(started, START_DEADLINE_MS, 'the GPU')
      : started);
    if (earlyFault) throw new Error(earlyFault);
  } catch (error) {
    gpu.destroy();
    throw earlyFault && !(error instanceof RangeError)
      ? new Error(earlyFault, { cause: error })
      : error;
  }
  events.error = (message) => (observer.error ? observer.error(message) : console.error(message));
  events.lost = (reason) => observer.lost?.(reason);
  renderer.resize(width, height);
  return renderer;
}
