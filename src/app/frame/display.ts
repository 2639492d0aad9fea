import { setDimensions } from '../../engine/core/state/index.ts';
import { diagEvent, reportRenderError } from '../../engine/diag/index.ts';
import { DEVICE_CAPS } from '../../engine/platform/device-caps.ts';
import { PERF_FLAGS } from '../../engine/platform/perf-flags.ts';
import { updateSafeInsets } from '../../engine/platform/safe-insets.ts';
import { setPaused } from '../../engine/run/lifecycle.ts';
import {
  type BackendFlags,
  chooseBackend,
  createRenderer,
  type ParticleBudget,
  type Renderer,
  type RendererStats,
  TIERS,
} from '../../gpu/index.ts';
import { Governor } from './governor.ts';
import { PROFILER } from './profiling.ts';

/** WebGPU is given up once it has been lost this often. */
const MAX_WEBGPU_LOSSES = 2;
/** Drawing is given up once this many renderers in a row have failed at their first picture. */
const MAX_DUDS = 4;
/** A driver takes some seconds to reset, and refuses every context meanwhile. */
const COMEBACK = { tries: 6, waitMs: 1000 };
/** With fewer motes than this there is no wake to see, so the governor leaves them. */
const LEAST_MOTES = 10_000;

interface DisplayOptions {
  /** The element that the canvas fills. */
  stage: HTMLElement;
  budget: Partial<ParticleBudget> | undefined;
  /** Whether the picture may be trimmed when frames run long. A chosen tier or ratio never is. */
  isGoverned: boolean;
  /** Called when the picture has been lost and the run paused, before another renderer is made. */
  onLoss?: () => void;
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
  /** Renderers in a row that failed before they had finished a picture. */
  #duds = 0;
  #finishedAtLoss = 0;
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
    return (this.#work = DEVICE_CAPS.gpuRenderer ? this.#rebuild() : this.#build());
  }

  /** Replaces the renderer with one chosen under other flags. The run is not touched. */
  change(flags: BackendFlags): void {
    this.#work = this.#work
      .then(() => {
        this.#flags = { ...this.#flags, ...flags };
        return this.#rebuild();
      })
      .catch(this.#options.onFailure);
  }

  /** Pauses the run and replaces a renderer that has failed. WebGPU gets one more chance. */
  replace(): void {
    setPaused(true);
    this.#duds = this.finished === this.#finishedAtLoss ? this.#duds + 1 : 0;
    this.#finishedAtLoss = this.finished;
    const givesUp =
      this.renderer?.backend === 'webgpu' && ++this.#webGpuLosses >= MAX_WEBGPU_LOSSES;
    this.change(
      givesUp ? { webgpuFailure: `the device was lost ${this.#webGpuLosses} times` } : {},
    );
    this.#options.onLoss?.();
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
    const rebuild = (): Promise<void> => this.#rebuild();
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

  /** This GPU has answered before, so a refusal may pass. One in a hidden tab does not count. */
  async #rebuild(tries = COMEBACK.tries): Promise<void> {
    const { webgpuFailure, webgl2Failure } = this.#flags;
    try {
      await this.#build();
    } catch (error) {
      const left = document.hidden ? tries : tries - 1;
      if (left === 0 || this.#duds >= MAX_DUDS) throw error;
      await new Promise((resolve) => setTimeout(resolve, COMEBACK.waitMs));
      this.#flags = { ...this.#flags, webgpuFailure, webgl2Failure };
      await this.#rebuild(left);
    }
  }

  async #build(): Promise<void> {
    this.renderer?.destroy();
    this.renderer = undefined;
    if (this.#duds >= MAX_DUDS) throw new Error('no picture could be drawn');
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
          lost: (why) => {
            reportRenderError('GPU lost', why);
            this.replace();
          },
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
}
