import type { Backend } from './backend.ts';
import type { BackendName } from './choose-backend.ts';
import { Frame } from './frame/frame.ts';
import { type ParticleBudget, type Tier, TIERS } from './frame/tiers.ts';
import type { AtlasImage } from './images/sheet.ts';
import { InFlight } from './in-flight.ts';
import type { Allocation } from './memory.ts';
import { Painter, type PainterObserver } from './painter.ts';
import { type ParticleCensus, takeCensus } from './particles/census.ts';
import { type ParticleSample, readParticles } from './particles/read-back.ts';
import type { FrameTimes } from './timing.ts';

/** What a renderer tells its owner. Every call is optional. */
export interface RendererObserver extends PainterObserver {
  /** The GPU has finished the picture that was given this id. */
  finished?(frameId: number): void;
  /** That picture's GPU times. They come some frames late, and as seldom as `timesEveryPass` says. */
  timed?(frameId: number, times: FrameTimes): void;
  /** The GPU time of a picture whose passes were not timed one by one. */
  timedWhole?(frameId: number, frameMs: number): void;
  /** The GPU rejected something. */
  error?(message: string): void;
  /** The GPU is gone and this renderer draws no more: destroy it, and make another on a new canvas. */
  lost?(reason: string): void;
}

/** A renderer's state at one moment. */
export interface RendererStats {
  backend: BackendName;
  tier: Tier;
  adapter: string;
  /** The picture in pixels, and its pixels per CSS pixel along one side. */
  width: number;
  height: number;
  scale: number;
  /** Pictures that the GPU has finished, and pictures skipped because it was behind. */
  finished: number;
  skipped: number;
  /** The passes that this back end and tier have. */
  passes: string[];
  particles: ParticleCensus;
  /** Sprites, bursts, forces and obstacles that did not fit in the frame, or held a number that is not finite. */
  droppedRecords: number;
  /** Why there are no GPU times; null when there are. */
  timer: string | null;
  droppedTimings: number;
  resources: Allocation[];
}

/** What a renderer is made with, once its options have been checked. */
export interface RendererSetup {
  backend: BackendName;
  tier: Tier;
  budget: Required<ParticleBudget>;
  transparent: boolean;
  observer: RendererObserver;
  /** Aborted when the GPU is lost. */
  lost?: AbortSignal;
}

/** How often `finished` asks a GPU that does not tell by itself, in ms. */
const POLL_MS = 1;
/** The longest wait between two pictures whose passes are timed. */
const TIMING = { pictures: 30, ms: 1000 };

const usableLength = (pixels: number): number =>
  Number.isFinite(pixels) ? Math.max(1, pixels) : 1;

/** Draws frames on one back end. Make one with `createRenderer`. */
export class Renderer {
  readonly backend: BackendName;
  readonly tier: Tier;
  /** The particle slots that it has, after the device's limit. */
  readonly budget: Readonly<Required<ParticleBudget>>;
  /** While false, pictures have no HDR and no bloom, whatever the tier and the frame allow. */
  allowsPost = true;
  /**
   * While false, passes are timed one by one in only one picture in 30, or one a second if that is
   * more. Timing them makes a tiled GPU store the picture, and load it again, between them.
   */
  timesEveryPass = false;
  readonly #gpu: Backend;
  readonly #observer: RendererObserver;
  readonly #painter: Painter;
  readonly #inFlight = new InFlight();
  readonly #lost: AbortSignal | undefined;
  #isDestroyed = false;
  #skipped = 0;
  /** The picture, and the time, by which the passes are next timed. */
  #timingDue = { picture: 0, ms: 0 };

  constructor(gpu: Backend, { backend, tier, budget, transparent, observer, lost }: RendererSetup) {
    this.backend = backend;
    this.tier = tier;
    this.budget = budget;
    this.#gpu = gpu;
    this.#observer = observer;
    this.#painter = new Painter(gpu, tier, { ...TIERS[tier], ...budget }, transparent, observer);
    this.#lost = lost;
    lost?.addEventListener('abort', () => this.#inFlight.abandon());
  }

  /**
   * Gives the sprites an atlas of your own, beside the pages of `frame.images`. The next picture has it.
   * A bitmap is uploaded in the background until then: close it only when this has resolved.
   */
  setAtlas(image: AtlasImage): Promise<void> {
    this.#refuseIfDestroyed('setAtlas');
    return this.#painter.atlas.setFirstPage(image);
  }

  /** Sets the view's size in CSS pixels. It is drawn at `pixelRatio`, or less past `maxPixels`. */
  resize(width: number, height: number, pixelRatio = 1, maxPixels = TIERS[this.tier].pixels): void {
    this.#painter.viewport.resize(
      { width: usableLength(width), height: usableLength(height) },
      pixelRatio > 0 ? pixelRatio : 1,
      maxPixels > 0 ? maxPixels : TIERS[this.tier].pixels,
    );
  }

  /**
   * Draws the frame and returns true, unless the GPU is two pictures and 33 ms behind. Then the frame
   * keeps its time and bursts for the next try. The observer hears of this picture by `frameId`.
   */
  render(frame: Frame, frameId = this.#inFlight.submitted): boolean {
    this.#refuseIfDestroyed('render');
    if (!(frame instanceof Frame))
      throw new TypeError('render() takes a frame from createFrame().');
    const gpu = this.#gpu;
    gpu.poll();
    if (this.#inFlight.isFull) {
      this.#skipped++;
      gpu.nudge();
      return false;
    }
    const picture = this.#inFlight.submitted;
    const ms = performance.now();
    const isDue = picture >= this.#timingDue.picture || ms >= this.#timingDue.ms;
    if (isDue) this.#timingDue = { picture: picture + TIMING.pictures, ms: ms + TIMING.ms };
    const timesPasses = isDue || this.timesEveryPass;
    this.#painter.paint(frame, this.allowsPost, timesPasses);
    this.#inFlight.add(frame.dt);
    gpu.endFrame({
      finished: () => {
        this.#inFlight.finish();
        this.#observer.finished?.(frameId);
      },
      timed: (times) =>
        timesPasses
          ? this.#observer.timed?.(frameId, times)
          : this.#observer.timedWhole?.(frameId, times.frameMs),
    });
    frame.settle();
    return true;
  }

  /** Resolves when the GPU has finished every picture so far, or is gone. */
  async finished(): Promise<void> {
    if (this.#isDestroyed || this.#lost?.aborted) return;
    const asking = setInterval(() => {
      this.#gpu.poll();
      this.#gpu.nudge();
    }, POLL_MS);
    await this.#inFlight.whenFinished();
    clearInterval(asking);
  }

  /** Counts and sizes, for a display of them. It makes garbage: a few times a second is plenty. */
  stats(): RendererStats {
    this.#gpu.poll();
    const { viewport, pool, memory, frame } = this.#painter;
    const { css, picture, passes } = viewport;
    return {
      backend: this.backend,
      tier: this.tier,
      adapter: this.#gpu.adapter,
      width: picture.width,
      height: picture.height,
      scale: picture.width / css.width,
      finished: this.#inFlight.finished,
      skipped: this.#skipped,
      passes: passes.map((pass) => pass.name),
      particles: takeCensus(pool, frame),
      droppedRecords: Object.values(frame?.lists ?? {}).reduce(
        (sum, list) => sum + list.dropped,
        0,
      ),
      timer: this.#gpu.timer.unavailableReason,
      droppedTimings: this.#gpu.timer.dropped,
      resources: [...memory.resources.values()],
    };
  }

  /** The live particles, read back from the GPU. It stalls, and is for tests and checks only. */
  async readParticles(): Promise<ParticleSample[]> {
    this.#refuseIfDestroyed('readParticles');
    const { pool, frame } = this.#painter;
    return frame ? readParticles(this.#gpu, pool, frame.rowOf(frame.motes.kind)) : [];
  }

  /** Frees everything on the GPU. A device or target that the caller supplied is left alone. */
  destroy(): void {
    if (!this.#isDestroyed) this.#gpu.destroy();
    this.#isDestroyed = true;
    this.#painter.atlas.cancel();
    this.#inFlight.abandon();
  }

  #refuseIfDestroyed(method: string): void {
    if (this.#isDestroyed) throw new Error(`${method}() was called on a destroyed renderer.`);
  }
}
