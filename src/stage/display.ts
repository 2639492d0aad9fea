import { diagEvent } from '../engine/diag/logs.ts';
import { DEVICE_CAPS, whyWeak } from '../engine/platform/device-caps.ts';
import {
  type BackendChoice,
  type BackendFlags,
  chooseBackend,
  createRenderer,
  type Renderer,
  type RendererOptions,
  type RendererStats,
} from '../gpu/index.ts';
import { messageOf } from './errors.ts';
import type { Mount } from './mount.ts';
import type { StageSettings } from './options.ts';

/** WebGPU is given up once it has been lost this often. */
const MAX_WEBGPU_LOSSES = 2;
/** Drawing is given up once this many renderers in a row have failed at their first picture. */
const MAX_DUDS = 4;
/** A driver takes some seconds to reset, and refuses every context meanwhile. */
const COMEBACK = { tries: 6, waitMs: 1000 };

/** The settings that choose a renderer. */
type Wishes = Pick<StageSettings, 'backend' | 'tier' | 'lowPower'>;

interface DisplayOptions {
  mount: Mount;
  /** What every renderer is made with. */
  renderer: Pick<RendererOptions, 'budget' | 'observer' | 'transparent' | 'precompile'>;
  /** What measuring has chosen, for whatever the wishes leave open. */
  measured: () => BackendFlags;
  /** Readies each new renderer, before its first picture. */
  onStart: (renderer: Renderer) => void;
  /** Called when a renderer that was running cannot be replaced. */
  onFailure: (error: unknown) => void;
}

/** Keeps a working renderer on a mount: it probes, falls back, and rebuilds after a lost GPU. */
export class Display {
  /** The latest renderer. It has been destroyed, unless `isDrawing`. */
  renderer!: Renderer;
  isDrawing = false;
  /** Why this back end and tier were chosen. */
  reason = '';
  /** Pictures that the GPU has finished, over all the renderers so far. */
  finished = 0;
  readonly #options: DisplayOptions;
  #wishes: Wishes;
  #failures: Pick<BackendFlags, 'webgpuFailure' | 'webgl2Failure'> = {};
  #webGpuLosses = 0;
  /** Renderers in a row that failed before they had finished a picture. */
  #duds = 0;
  #finishedAtLoss = 0;
  #isDestroyed = false;
  /** Rebuilds wait their turn here, so that two never run at once. It never rejects. */
  #work = Promise.resolve();
  #failure: unknown;

  constructor(wishes: Wishes, options: DisplayOptions) {
    this.#wishes = wishes;
    this.#options = options;
  }

  /** Makes the first renderer, once the device has been probed. Rejects if nothing can draw. */
  async start(): Promise<void> {
    await (DEVICE_CAPS.gpuRenderer ? this.#rebuild() : this.#build());
  }

  /** Resolves when no rebuild is left to do. Rejects if nothing is drawing then. */
  async settled(): Promise<void> {
    for (let work; work !== this.#work;) await (work = this.#work);
    if (!this.isDrawing) throw this.#failure ?? new Error('The stage has been destroyed.');
  }

  /** Replaces the renderer, if other wishes call for another. Asking for a back end forgives its failures. */
  choose(wishes: Wishes): void {
    if (wishes.backend !== this.#wishes.backend) this.#failures = {};
    this.#wishes = wishes;
    this.#queue(async () => {
      const { backend, tier, reason } = this.#choice();
      if (this.isDrawing && backend === this.renderer.backend && tier === this.renderer.tier)
        this.reason = reason;
      else await this.#rebuild();
    });
  }

  /** Replaces a renderer that has failed. WebGPU gets one more chance. */
  replace(): void {
    this.#duds = this.finished === this.#finishedAtLoss ? this.#duds + 1 : 0;
    this.#finishedAtLoss = this.finished;
    if (this.renderer.backend === 'webgpu' && ++this.#webGpuLosses >= MAX_WEBGPU_LOSSES)
      this.#failures.webgpuFailure = `the device was lost ${this.#webGpuLosses} times`;
    this.#close();
    this.#queue(() => this.#rebuild());
  }

  /** Frees the GPU for `work`, and resolves as that does once a renderer is back. */
  lend<Result>(work: (drawn: RendererStats) => Promise<Result>): Promise<Result> {
    const lent = this.#work.then(() => {
      if (!this.isDrawing) throw new Error('Nothing can be drawn on this device.');
      const drawn = this.renderer.stats();
      this.#close();
      return work(drawn);
    });
    const rebuild = (): Promise<void> => this.#rebuild();
    this.#queue(() => lent.then(rebuild, rebuild));
    return this.#work.then(() => lent);
  }

  destroy(): void {
    this.#isDestroyed = true;
    this.#close();
  }

  #queue(job: () => Promise<void>): void {
    this.#work = this.#work.then(job).catch((error: unknown) => {
      this.#failure = error;
      // On its own, so that a handler that throws does not break the queue.
      if (!this.#isDestroyed) queueMicrotask(() => this.#options.onFailure(error));
    });
  }

  #close(): void {
    if (this.isDrawing) this.renderer.destroy();
    this.isDrawing = false;
    this.#options.mount.show();
  }

  #choice(): BackendChoice {
    const { backend, tier, lowPower } = this.#wishes;
    const weakness = whyWeak(DEVICE_CAPS);
    return chooseBackend(DEVICE_CAPS, {
      ...this.#failures,
      renderer: backend ?? undefined,
      quality: tier ?? undefined,
      lowPerf: lowPower ?? weakness !== '',
      lowPerfReason: lowPower ? 'low-power mode is on' : weakness,
      ...this.#options.measured(),
    });
  }

  /** This GPU has answered before, so a refusal may pass. One in a hidden tab does not count. */
  async #rebuild(tries = COMEBACK.tries): Promise<void> {
    const failures = { ...this.#failures };
    try {
      await this.#build();
    } catch (error) {
      const left = document.hidden ? tries : tries - 1;
      if (left === 0 || this.#duds >= MAX_DUDS) throw error;
      await new Promise((resolve) => setTimeout(resolve, COMEBACK.waitMs));
      this.#failures = failures;
      await this.#rebuild(left);
    }
  }

  async #build(): Promise<void> {
    this.#close();
    if (this.#isDestroyed) return;
    if (this.#duds >= MAX_DUDS) throw new Error('no picture could be drawn');
    const { backend, tier, reason } = this.#choice();
    // A canvas keeps the first kind of context that it is asked for, so each try gets its own.
    const canvas = document.createElement('canvas');
    const { mount, renderer: options, onStart } = this.#options;
    let renderer: Renderer;
    try {
      renderer = await createRenderer({ ...options, backend, tier, canvas });
    } catch (error) {
      this.#failures[`${backend}Failure`] = messageOf(error);
      const next = this.#choice();
      if (next.backend === backend)
        throw new Error(`${next.reason}, but ${messageOf(error)}`, { cause: error });
      return this.#build();
    }
    if (this.#isDestroyed) return renderer.destroy();
    const motes = options.budget?.motes ?? 0;
    if (renderer.budget.motes < motes)
      diagEvent(`${motes} motes are taken as ${renderer.budget.motes}, this device's limit`);
    this.renderer = renderer;
    this.reason = reason;
    this.isDrawing = true;
    this.#failure = undefined;
    mount.show(canvas);
    onStart(renderer);
  }
}
