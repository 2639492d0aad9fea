import { checkAtlas } from '../gpu/images/sheet.ts';
import {
  type AtlasImage,
  createFrame,
  type Effect,
  type Frame,
  PARTICLE_KINDS,
  type ParticleBudget,
  type Play,
  type PlayOptions,
  type Renderer,
  type RendererStats,
  type SpriteLayer,
  type TextStyle,
} from '../gpu/index.ts';
import { type StageCamera, usableZoom } from './camera.ts';
import { listenForHotkey } from './hotkey.ts';
import type { Loader, LoadSource } from './images/loader.ts';
import { Texts } from './images/texts.ts';
import type { FrameCallback } from './loop.ts';
import type { StageSize } from './mount.ts';
import type { StageOptions, StageSettings } from './options.ts';
import { type StagePointer, watchPointer } from './pointer.ts';
import type { Profiler, ProfilerOptions, ProfilerView, Recorder } from './profiler/types.ts';
import { Runner } from './runner.ts';
import type { Trim } from './tuning/governor.ts';

function makeFrame({ kinds = PARTICLE_KINDS, bloom }: StageOptions): Frame {
  const frame = createFrame<string>(kinds);
  if (!bloom) frame.hiddenParts.add('post');
  return frame;
}

/** A picture on a page, which keeps itself drawn. Make one with `createStage`. */
export class Stage {
  /** What is drawn. It is the same frame for the stage's whole life. */
  readonly frame: Frame;
  readonly camera: StageCamera;
  readonly pointer: StagePointer;
  readonly #runner: Runner;
  #loader: Loader | undefined;
  readonly #texts: Texts;
  readonly #life = new AbortController();
  /** Steps wait their turn behind this. */
  #lastStep: Promise<void> | undefined;

  constructor(frame: Frame, runner: Runner, hasHotkey: boolean) {
    const { signal } = this.#life;
    this.frame = frame;
    this.#runner = runner;
    this.camera = runner.camera;
    this.pointer = watchPointer(runner.mount, runner.camera, signal);
    this.#texts = new Texts(frame.images, signal);
    if (!hasHotkey) return;
    const press = (): void => {
      if (runner.recorder) return runner.recorder.profiler.showNext();
      this.loadProfiler().then(
        (profiler) => profiler.showNext(),
        (error: unknown) => signal.aborted || runner.onError('profiler', error),
      );
    };
    const isPointedAt = (): boolean => this.pointer.isInside;
    listenForHotkey({ press, isPointedAt, isProfiled: () => !!runner.recorder }, signal);
  }

  /** The present renderer. A change of back end or tier, or a lost GPU, replaces it: do not keep it. */
  get renderer(): Renderer {
    return this.#runner.display.renderer;
  }

  /** False while the renderer is being replaced, and once the stage has failed or been destroyed. */
  get isDrawing(): boolean {
    return this.#runner.display.isDrawing;
  }

  /** Why this back end and tier are drawing. */
  get reason(): string {
    return this.#runner.display.reason;
  }

  /** The latest frame rate that the stage has timed, as a sentence. It is empty until there is one. */
  get measured(): string {
    return this.#runner.tuning.measured;
  }

  /** Whether this frame draws no picture, since the stage is resting. A program may skip filling it. */
  get isSkipping(): boolean {
    return this.#runner.isSkipping;
  }

  /** What has been asked for, which is not always what draws. */
  get settings(): Readonly<StageSettings> {
    return this.#runner.settings;
  }

  get size(): StageSize {
    return this.#runner.fitter.size;
  }

  /** The share of the picture that the governor allows. */
  get trim(): Trim {
    return this.#runner.tuning.tuner.trim;
  }

  /** The renderer's particle slots, less the motes that the governor has trimmed. */
  get budget(): Readonly<ParticleBudget> {
    return this.#runner.fitter.budget;
  }

  /** Pictures that the GPU has finished, over all of the stage's renderers. */
  get finished(): number {
    return this.#runner.display.finished;
  }

  /**
   * Fetches images, sprite sheets and texts into `frame.images`, and resolves to the names that they
   * took. It rejects with the name and the cause of the first that fails; the others still load.
   */
  async load(sources: Readonly<Record<string, LoadSource>>): Promise<string[]> {
    this.#refuseIfDestroyed('load');
    // Fetched on first use, so that a program with no image files downloads no decoder.
    const { Loader } = await import('./images/loader.ts');
    this.#loader ??= new Loader(this.frame.images, this.#life.signal);
    return this.#loader.load(sources);
  }

  /** Starts an effect at a point of the world. Throws, naming the cause, if it cannot be played. */
  play(effect: Effect, x = 0, y = 0, options?: PlayOptions): Play {
    this.#refuseIfDestroyed('play');
    return this.frame.play(effect, x, y, options);
  }

  /** Ends every play and removes the particles. Images stay loaded. */
  clear(): void {
    this.frame.clear();
  }

  /** In `onFrame`, draws a loaded image centred on a point of the world. Chain the layer's methods to style it. */
  sprite(name: string, x: number, y: number, frameNumber = 0): SpriteLayer {
    const { world, images } = this.frame;
    return world.image(images.get(name, frameNumber), x - this.camera.x, y - this.camera.y);
  }

  /** The same for a text, which may change in every frame. It is painted as sharp as the stage is drawn. */
  text(text: string, x: number, y: number, style: TextStyle = {}): SpriteLayer {
    const { camera, size } = this;
    const pixels = size.scale * usableZoom(camera);
    const region = this.#texts.region(String(text), style, pixels, this.#runner.frames);
    return this.frame.world.image(region, x - camera.x, y - camera.y);
  }

  /** Calls back before each picture, as the profiler's pass `name`. Returns the way to stop. */
  onFrame(callback: FrameCallback, name = 'update'): () => void {
    return this.#runner.passes.add('before', name, callback);
  }

  /** Calls back once each picture has been sent to the GPU, while the canvas can still be copied. */
  afterFrame(callback: FrameCallback, name = 'after'): () => void {
    return this.#runner.passes.add('after', name, callback);
  }

  /** On a manual stage, draws one picture `dt` seconds on, and resolves when the GPU has finished it. */
  async step(dt: number): Promise<void> {
    this.#refuseIfDestroyed('step');
    if (!this.settings.manual) throw new Error('step() needs a stage with manual: true.');
    if (!(Number.isFinite(dt) && dt >= 0))
      throw new RangeError(`step() takes seconds, 0 or more, not ${dt}.`);
    const run = (): Promise<void> => this.#runner.step(dt);
    const step = (this.#lastStep = this.#lastStep?.then(run, run) ?? run());
    try {
      await step;
    } finally {
      if (this.#lastStep === step) this.#lastStep = undefined;
    }
  }

  /** Changes settings, and resolves when they are in effect. Rejects if nothing can draw then. */
  async configure(changes: Partial<StageSettings>): Promise<void> {
    this.#refuseIfDestroyed('configure');
    this.#runner.configure(changes);
    await this.#runner.display.settled();
  }

  /** Gives the sprites an atlas of your own, on this renderer and every later one. Resolves when it is uploaded. */
  setAtlas(image: AtlasImage): Promise<void> {
    this.#refuseIfDestroyed('setAtlas');
    checkAtlas(image);
    const uploaded = this.isDrawing ? this.renderer.setAtlas(image) : Promise.resolve();
    this.#runner.atlas = image;
    return uploaded;
  }

  /** Frees the GPU for `work`, which is told how the stage was drawn. Frames wait until it has ended. */
  lend<Result>(work: (drawn: RendererStats) => Promise<Result>): Promise<Result> {
    return this.#runner.display.lend(work);
  }

  /** Fetches the profiler and has it record this stage, in place of any other on the page. */
  async loadProfiler(options?: ProfilerOptions): Promise<Profiler> {
    const { attachProfiler } = await import('./profiler/index.ts');
    this.#refuseIfDestroyed('loadProfiler');
    const runner = this.#runner;
    const setRecorder = (recorder?: Recorder): void => void (runner.recorder = recorder);
    const canvas = (): HTMLCanvasElement | undefined => runner.mount.canvas;
    return attachProfiler({ stage: this, canvas, setRecorder, signal: this.#life.signal }, options);
  }

  /** Opens the profiler's overlay on this stage, or with `'off'` closes it. */
  async showProfiler(view: ProfilerView = 'compact'): Promise<void> {
    if (view !== 'off' || this.#runner.recorder) (await this.loadProfiler()).show(view);
  }

  /** Stops the stage, frees its GPU memory and leaves its element as it was. */
  destroy(): void {
    if (this.#life.signal.aborted) return;
    this.#life.abort();
    this.#runner.destroy();
  }

  #refuseIfDestroyed(method: string): void {
    if (this.#life.signal.aborted) throw new Error(`${method}() was called on a destroyed stage.`);
  }
}

/**
 * Covers an element, or for the body the window, with a stage that has been seen to work. It rejects
 * with the reason if neither back end can draw.
 */
export async function createStage(
  element: HTMLElement,
  options: StageOptions = {},
): Promise<Stage> {
  if (!element?.append || !element.style || 'getContext' in element)
    throw new TypeError('createStage takes the element to put its canvas in, such as a div.');
  const frame = options.frame ?? makeFrame(options);
  const runner = new Runner(element, frame, options);
  try {
    await runner.start();
  } catch (error) {
    runner.destroy();
    throw error;
  }
  return new Stage(frame, runner, options.hotkey !== false);
}
