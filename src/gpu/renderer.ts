import type { Backend } from './backend.ts';
import type { BackendName } from './choose-backend.ts';
import { Frame } from './frame/frame.ts';
import type { RecordList } from './frame/record-list.ts';
import { type ParticleBudget, type Tier, TIERS } from './frame/tiers.ts';
import { type ParticleCensus, takeCensus } from './particles/census.ts';
import { ParticlePool } from './particles/pool.ts';
import { decodeParticles, type ParticleSample } from './particles/read-back.ts';
import { type PassObserver, PassRunner } from './pass-runner.ts';
import type { Pixels } from './picture/atlas.ts';
import { Uniforms } from './picture/uniforms.ts';
import { type Resource, Surfaces } from './surfaces.ts';
import type { FrameTimes } from './timing.ts';

/** What a renderer tells its owner. Every call is optional. */
export interface RendererObserver extends PassObserver {
  /** The GPU has finished the picture that was given this id. */
  finished?(frameId: number): void;
  /** That picture's GPU times. They come some frames late, and not for every frame. */
  timed?(frameId: number, times: FrameTimes): void;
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
  /** Sprites, bursts and forces that did not fit in the frame. */
  droppedRecords: number;
  /** Why there are no GPU times; null when there are. */
  timer: string | null;
  droppedTimings: number;
  resources: Resource[];
}

/** With more, a GPU that is slower than the display builds up seconds of lag. */
const MAX_FRAMES_IN_FLIGHT = 2;
/** The longest step that particles take, in seconds; forces would fling them on a longer one. */
const MAX_DT = 0.25;
const WHITE_PIXEL: Pixels = { width: 1, height: 1, data: new Uint8Array([255, 255, 255, 255]) };

const usableLength = (pixels: number): number =>
  Number.isFinite(pixels) ? Math.max(1, pixels) : 1;

/** Draws frames on one back end. Make one with `createRenderer`. */
export class Renderer {
  readonly backend: BackendName;
  readonly tier: Tier;
  /** The particle slots that it has, after the device's limit. */
  readonly budget: Readonly<ParticleBudget>;
  /** While false, pictures have no HDR and no bloom, whatever the tier and the frame allow. */
  allowsPost = true;
  readonly #gpu: Backend;
  readonly #observer: RendererObserver;
  readonly #surfaces: Surfaces;
  readonly #pool: ParticlePool;
  readonly #uniforms: Uniforms;
  readonly #runner: PassRunner;
  #lastFrame: Frame | undefined;
  #lists: readonly RecordList[] = [];
  #isDestroyed = false;
  #submitted = 0;
  #finished = 0;
  #skipped = 0;

  constructor(
    gpu: Backend,
    name: BackendName,
    tier: Tier,
    budget: ParticleBudget,
    observer: RendererObserver,
  ) {
    this.backend = name;
    this.tier = tier;
    this.budget = budget;
    this.#gpu = gpu;
    this.#observer = observer;
    this.#surfaces = new Surfaces(gpu, TIERS[tier]);
    this.#pool = new ParticlePool(budget);
    this.#uniforms = new Uniforms(gpu.textureUp);
    this.#runner = new PassRunner(gpu, this.#pool, observer);
    this.setAtlas(WHITE_PIXEL);
    const { capacity } = this.#pool;
    const bytes = gpu.setParticleCapacity(capacity);
    this.#surfaces.resources.set('particles', {
      name: 'particles',
      width: capacity,
      height: 1,
      bytes,
    });
  }

  /** Gives the sprites their image, in straight alpha. */
  setAtlas(image: Pixels): void {
    this.#refuseIfDestroyed('setAtlas');
    this.#surfaces.setAtlas(image);
    this.#uniforms.setAtlas(image);
  }

  /** Sets the view's size in CSS pixels. It is drawn at `pixelRatio`, or less past `maxPixels`. */
  resize(width: number, height: number, pixelRatio = 1, maxPixels = TIERS[this.tier].pixels): void {
    this.#surfaces.resize(
      { width: usableLength(width), height: usableLength(height) },
      pixelRatio > 0 ? pixelRatio : 1,
      maxPixels > 0 ? maxPixels : TIERS[this.tier].pixels,
    );
  }

  /**
   * Draws the frame and returns true, unless the GPU is two pictures behind. Then the frame keeps
   * its time and bursts for the next try. The observer hears of this picture by `frameId`.
   */
  render(frame: Frame, frameId = this.#submitted): boolean {
    this.#refuseIfDestroyed('render');
    if (frame !== this.#lastFrame) this.#adopt(frame);
    const gpu = this.#gpu;
    gpu.poll();
    if (this.#submitted - this.#finished >= MAX_FRAMES_IN_FLIGHT) {
      this.#skipped++;
      return false;
    }
    this.#surfaces.prepare(this.allowsPost && !frame.hiddenParts.has('post'));
    this.#upload(frame);
    this.#runner.run(this.#surfaces.passes, frame);

    this.#submitted++;
    gpu.endFrame({
      finished: () => {
        this.#finished++;
        this.#observer.finished?.(frameId);
      },
      timed: (times) => this.#observer.timed?.(frameId, times),
    });
    frame.settle();
    return true;
  }

  /** Counts and sizes, for a display of them. It makes garbage: a few times a second is plenty. */
  stats(): RendererStats {
    this.#gpu.poll();
    const { css, picture, passes, resources } = this.#surfaces;
    return {
      backend: this.backend,
      tier: this.tier,
      adapter: this.#gpu.adapter,
      width: picture.width,
      height: picture.height,
      scale: picture.width / css.width,
      finished: this.#finished,
      skipped: this.#skipped,
      passes: passes.map((pass) => pass.name),
      particles: takeCensus(this.#pool, this.#lastFrame),
      droppedRecords: this.#lists.reduce((sum, list) => sum + list.dropped, 0),
      timer: this.#gpu.timer.complaint,
      droppedTimings: this.#gpu.timer.dropped,
      resources: [...resources.values()],
    };
  }

  /** The live particles, read back from the GPU. It stalls, and is for tests and checks only. */
  async readParticles(): Promise<ParticleSample[]> {
    this.#refuseIfDestroyed('readParticles');
    const runs: [number, number][] = [];
    this.#pool.forEachRun('live', (first, count) => runs.push([first, count]));
    return decodeParticles(await this.#gpu.readParticles(), runs);
  }

  /** Frees everything on the GPU. A device or target that the caller supplied is left alone. */
  destroy(): void {
    if (!this.#isDestroyed) this.#gpu.destroy();
    this.#isDestroyed = true;
  }

  #refuseIfDestroyed(method: string): void {
    if (this.#isDestroyed) throw new Error(`${method}() was called on a destroyed renderer.`);
  }

  #adopt(frame: Frame): void {
    if (!(frame instanceof Frame))
      throw new TypeError('render() takes a frame from createFrame().');
    this.#lastFrame = frame;
    this.#lists = Object.values(frame.lists);
  }

  #upload(frame: Frame): void {
    this.#observer.beginPass?.('upload');
    const dt = Math.min(Math.max(frame.dt, 0), MAX_DT);
    this.#pool.advance(frame, dt);
    this.#uniforms.write(frame, dt, this.#pool, this.#surfaces.picture, this.#surfaces.light);
    this.#gpu.beginFrame(this.#uniforms.floats);
    for (const list of this.#lists) if (list.count > 0) this.#gpu.uploadRecords(list);
    this.#observer.endPass?.('upload', 0);
  }
}
