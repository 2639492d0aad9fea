import { setDimensions } from '../engine/core/state/index.ts';
import { diagEvent, reportRenderError } from '../engine/diag/index.ts';
import { DEVICE_CAPS } from '../engine/platform/device-caps.ts';
import { PERF_FLAGS } from '../engine/platform/perf-flags.ts';
import { updateSafeInsets } from '../engine/platform/safe-insets.ts';
import { setPaused } from '../engine/run/lifecycle.ts';
import {
  type BackendFlags,
  chooseBackend,
  createRenderer,
  type ParticleBudget,
  type Renderer,
  type RendererStats,
  TIERS,
} from '../gpu/index.ts';
import { Governor } from './governor.ts';
import { PROFILER } from './profiling.ts';

/** WebGPU is given up once it has been lost this often. */
const MAX_WEBGPU_LOSSES = 2;
/** With fewer motes than this there is no wake to see, so the governor leaves them. */
const LEAST_MOTES = 10_000;

interface DisplayOptions {
  /** The element that the canvas fills. */
  stage: HTMLElement;
  budget: Partial<ParticleBudget> | undefined;
  /** Whether the picture may be trimmed when frames run long. A chosen tier or ratio never is. */
  isGoverned: boolean;
  /** Called when a renderer that was running cannot be replaced. */
  onFailure: (error: unknown) => void;
  /**
   * Called at most once, when the governor has nothing left to cut and the game is still too slow.
   * If the player accepts, call `change({ lowPerf: true })`.
   */
  onLowPerfOffer?: () => void;
}

const messageOf = (error: unknown): string =>
  error instanceof Error ? error.message : String(error);

/** The page's one canvas and its renderer. It falls back, resizes, and rebuilds after a lost GPU. */
export class Display {
  /** Absent while one is being made. */
  renderer: Renderer | undefined;
  /** Why this back end and tier were chosen. */
  reason = '';
  /** Pictures that the GPU has finished, over all the renderers so far. */
  finished = 0;
  /** The renderer's particle slots, less what the governor has trimmed. */
  budget: ParticleBudget = TIERS.low;
  #governor = new Governor();
  readonly #options: DisplayOptions;
  #flags: BackendFlags = {};
  #atlas: ImageData | undefined;
  #webGpuLosses = 0;
  #frameCap = Infinity;
  #hasOffered = false;
  /** The pixel ratio of the last resize. No event reliably tells of a change in it. */
  #ratio = 0;
  /** Rebuilds wait their turn here, so that two never run at once. */
  #work = Promise.resolve();

  constructor(options: DisplayOptions) {
    this.#options = options;
    new ResizeObserver(() => (this.#ratio = 0)).observe(options.stage);
  }

  /** Makes the first renderer, once the device has been probed. Rejects if nothing can draw. */
  start(): Promise<void> {
    this.#flags = { ...PERF_FLAGS };
    return (this.#work = this.#build());
  }

  /** Replaces the renderer with one chosen under other flags. The run is not touched. */
  change(flags: BackendFlags): void {
    this.#work = this.#work
      .then(() => {
        this.#flags = { ...this.#flags, ...flags };
        return this.#build();
      })
      .catch(this.#options.onFailure);
  }

  /** Tells the governor the most frames a second that the player allows; 0 is no cap. */
  setFrameCap(fps: number): void {
    this.#frameCap = fps > 0 ? fps : Infinity;
  }

  /**
   * Frees the GPU for `work`, which is given the way that the game was drawn. The page's frames
   * wait until it has ended and the renderer is back.
   */
  lend<Result>(work: (drawn: RendererStats) => Promise<Result>): Promise<Result> {
    const lent = this.#work.then(() => {
      if (!this.renderer) throw new Error('Nothing can be drawn on this device.');
      const drawn = this.renderer.stats();
      this.renderer.destroy();
      this.renderer = undefined;
      return work(drawn);
    });
    const rebuild = (): Promise<void> => this.#build();
    this.#work = lent.then(rebuild, rebuild).catch(this.#options.onFailure);
    return this.#work.then(() => lent);
  }

  setAtlas(atlas: ImageData): void {
    this.#atlas = atlas;
    this.renderer?.setAtlas(atlas);
  }

  /** Brings the engine's dimensions and the renderer's size in line with the page. */
  fit(): void {
    const { renderer } = this;
    if (!renderer || this.#ratio === devicePixelRatio) return;
    this.#ratio = devicePixelRatio;
    const { width, height } = this.#options.stage.getBoundingClientRect();
    const { dpr } = PERF_FLAGS;
    const { motes, scale, post } = this.#governor.trim;
    renderer.allowsPost = post;
    const maxPixels = dpr === undefined ? TIERS[renderer.tier].pixels * scale * scale : Infinity;
    renderer.resize(width, height, dpr ?? devicePixelRatio * scale, maxPixels);
    this.budget = {
      ...renderer.budget,
      motes: Math.max(renderer.budget.motes * motes, Math.min(renderer.budget.motes, LEAST_MOTES)),
    };
    setDimensions(width, height, 1, renderer.stats().scale);
    updateSafeInsets();
  }

  /** Shows the governor an animation frame that took `cpuMs`. */
  govern(nowMs: number, cpuMs: number): void {
    if (!this.#options.isGoverned || this.#flags.quality || PERF_FLAGS.dpr) return;
    const before = this.#governor.trim;
    this.#governor.frameCap = this.#frameCap;
    this.#governor.observe(nowMs, cpuMs, this.finished);
    if (this.#governor.isOutOfCuts && !this.#hasOffered && this.renderer?.tier !== 'low') {
      this.#hasOffered = true;
      this.#options.onLowPerfOffer?.();
    }
    const { trim } = this.#governor;
    if (trim === before) return;
    const post = trim.post ? '' : ', with no bloom or HDR';
    diagEvent(`The governor set motes to ${trim.motes} and resolution to ${trim.scale}${post}`);
    this.#ratio = 0;
  }

  async #build(): Promise<void> {
    this.renderer?.destroy();
    this.renderer = undefined;
    const { backend, tier, reason } = chooseBackend(DEVICE_CAPS, this.#flags);
    // A canvas keeps the first kind of context that it is asked for, so each try gets its own.
    const canvas = document.createElement('canvas');
    const { budget, stage } = this.#options;
    try {
      this.renderer = await createRenderer({
        backend,
        tier,
        canvas,
        budget,
        observer: {
          ...PROFILER,
          finished: () => {
            this.finished++;
            PROFILER.finished();
          },
          timed: (frameId, times) => {
            this.#governor.observeGpu(times.frameMs);
            PROFILER.timed(frameId, times);
          },
          lost: (why) => this.#recover(backend === 'webgpu', why),
        },
      });
    } catch (error) {
      this.#flags[`${backend}Failure`] = messageOf(error);
      const next = chooseBackend(DEVICE_CAPS, this.#flags);
      if (next.backend === backend)
        throw new Error(`${next.reason}, but ${messageOf(error)}`, { cause: error });
      return this.#build();
    }
    if (this.#atlas) this.renderer.setAtlas(this.#atlas);
    if (budget?.motes !== undefined && this.renderer.budget.motes < budget.motes) {
      diagEvent(
        `count=${budget.motes} is taken as ${this.renderer.budget.motes}, this device's limit`,
      );
    }
    this.reason = reason;
    this.#governor = new Governor(TIERS[tier].post);
    this.#ratio = 0;
    stage.replaceChildren(canvas);
  }

  #recover(wasWebGpu: boolean, why: string): void {
    reportRenderError('GPU lost', why);
    setPaused(true);
    const givesUp = wasWebGpu && ++this.#webGpuLosses >= MAX_WEBGPU_LOSSES;
    this.change(
      givesUp ? { webgpuFailure: `the device was lost ${this.#webGpuLosses} times` } : {},
    );
  }
}
