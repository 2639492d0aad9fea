import type { Backend, BackendEvents } from './backend.ts';
import type { BackendName } from './choose-backend.ts';
import { withDeadline } from './deadline.ts';
import type { Frame } from './frame/frame.ts';
import { BODY, PARTICLE_WORDS } from './frame/layout.ts';
import { type ParticleBudget, type Tier, TIERS } from './frame/tiers.ts';
import { install } from './library.ts';
import { limitsOf } from './memory.ts';
import { planPasses, usualDraws } from './picture/passes.ts';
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
  /** Leaves what is behind the canvas showing, in place of the backdrop. The output is premultiplied. */
  transparent?: boolean;
  /**
   * Compiles every shader before it resolves, and given a frame, those of its features too. Otherwise
   * each holds up the first picture that needs it.
   */
  precompile?: boolean | Frame;
  observer?: RendererObserver;
};

/** A slow driver may need this long to compile the pipelines and run them once. */
const START_DEADLINE_MS = 20_000;
/** Room for the self-check's few particles. */
const CHECK_BUDGET = { cues: 1, effects: 8, motes: 0, plays: 0 };

/** The slots asked for, or else the tier's. Cues have first call on the limit, and plays last. */
function fitBudget(
  wanted: Partial<ParticleBudget>,
  tier: Required<ParticleBudget>,
  gpu: Backend,
): Required<ParticleBudget> {
  const limit = limitsOf(gpu);
  const fit = (name: keyof ParticleBudget, least: number, most: number): number => {
    const slots = wanted[name] ?? tier[name];
    return slots > least ? Math.min(Math.floor(slots), most) : least;
  };
  const cues = fit('cues', 1, limit.slots - 1);
  const effects = fit('effects', 1, limit.slots - cues);
  const plays = fit('plays', 0, limit.slots - cues - effects);
  return { cues, effects, plays, motes: fit('motes', 0, limit.motes) };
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

async function openBackend(target: RendererOptions, events: BackendEvents): Promise<Backend> {
  const { transparent = false } = target;
  if ('device' in target)
    return new WebGpuBackend(target.device, target.target, transparent, events);
  if (target.backend === 'webgl2') return new WebGl2Backend(target.canvas, transparent, events);
  const device = await requestDevice();
  try {
    return new WebGpuBackend(device, target.canvas, transparent, events);
  } catch (error) {
    device.destroy();
    throw error;
  }
}

async function start(gpu: Backend, options: RendererOptions, lost: AbortSignal): Promise<Renderer> {
  const { tier = 'medium', observer = {}, transparent = false } = options;
  const backend = gpu instanceof WebGpuBackend ? 'webgpu' : 'webgl2';
  if (options.precompile) {
    const features = options.precompile === true ? [] : options.precompile.features;
    install(gpu, features);
    const running = features.filter((feature) => feature.runsOn?.(tier) ?? true);
    const posts = TIERS[tier].post && gpu.hasHdr ? [true, false] : [false];
    await gpu.compile(
      usualDraws(
        posts.flatMap((post) => planPasses({ post, dots: gpu.dots, transparent }, running)),
      ),
    );
  }
  // A driver that cannot compile the hardest shader is refused now, not at the first particle.
  if (gpu instanceof WebGl2Backend) await gpu.link(['step']);
  else {
    const setup = { tier: 'low', budget: CHECK_BUDGET, transparent, observer: {} } as const;
    await checkParticles(new Renderer(gpu, { backend, ...setup }));
  }
  const budget = fitBudget(options.budget ?? {}, TIERS[tier], gpu);
  const { cues, effects, motes } = budget;
  // Only a trial: the memory is taken for good when particles need it.
  const fits = await gpu.hasMemoryFor(() => {
    gpu.setBuffer('particles', 4 * PARTICLE_WORDS * (cues + effects));
    gpu.setBuffer('motes', 4 * BODY.words * motes);
  });
  gpu.freeAll();
  if (fits) return new Renderer(gpu, { backend, tier, budget, transparent, observer, lost });
  throw new RangeError(`the GPU has no memory for ${cues + effects + motes} particles`);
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

  const loss = new AbortController();
  const gpu = await openBackend(options, events);
  let renderer: Renderer;
  try {
    const started = start(gpu, options, loss.signal);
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
  events.lost = (reason) => {
    loss.abort();
    observer.lost?.(reason);
  };
  renderer.resize(width, height);
  return renderer;
}
