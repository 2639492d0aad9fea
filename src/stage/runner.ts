import { diagEvent } from '../engine/diag/logs.ts';
import { initDeviceCapabilities, isMobile } from '../engine/platform/device-caps.ts';
import type { AtlasImage, Frame, FrameTimes, RendererObserver } from '../gpu/index.ts';
import { beginPicture, catchUp, fitView, type StageCamera } from './camera.ts';
import { Display } from './display.ts';
import { type ErrorHandler, logErrors } from './errors.ts';
import { Fitter } from './fitter.ts';
import { type Pass, Passes, startLoop } from './loop.ts';
import { Mount } from './mount.ts';
import {
  changeSettings,
  DEFAULT_SETTINGS,
  type StageOptions,
  type StageSettings,
} from './options.ts';
import type { Recorder } from './profiler/types.ts';
import { Tuning } from './tuning/index.ts';

/** A phone's faster display would double the battery's drain, for little that shows. */
const PHONE_FPS = 60;
/** The time between the pictures of a resting stage. */
const REST_MS = 500;

/** What happens in a stage's frames: the fit, the program's passes, the picture and the governor. */
export class Runner {
  readonly camera: StageCamera = { x: 0, y: 0, zoom: 1 };
  readonly mount: Mount;
  readonly display: Display;
  readonly fitter: Fitter;
  readonly tuning: Tuning;
  readonly passes: Passes;
  readonly onError: ErrorHandler;
  settings: Readonly<StageSettings>;
  /** Present while the stage is being profiled. */
  recorder: Recorder | undefined;
  atlas: AtlasImage | undefined;
  /** The frames that have begun. */
  frames = 0;
  /** Whether the frame that is running draws no picture, since the stage is resting. */
  isSkipping = false;
  readonly #frame: Frame;
  readonly #options: StageOptions;
  readonly #begin: Pass;
  readonly #review: Pass;
  #stopLoop: (() => void) | undefined;
  /** The profiler's number for the frame that is running; 0 if it is not recorded. */
  #frameId = 0;
  #startMs = 0;
  /** What this frame's drawing took. It is nearly all the driver's, which may wait there for the GPU. */
  #drawingMs = 0;
  /** The timestamp of the last frame that drew. */
  #drawnMs = -Infinity;
  #hasLooped = false;

  constructor(element: HTMLElement, frame: Frame, options: StageOptions) {
    this.settings = changeSettings(DEFAULT_SETTINGS, options);
    this.#frame = frame;
    this.#options = options;
    this.onError = options.onError ?? logErrors();
    this.mount = new Mount(element, (message) => this.#warn(message));
    this.fitter = new Fitter(this.mount, options);
    this.tuning = new Tuning(options);
    this.passes = new Passes(() => this.#draw(), this.onError);
    this.#begin = this.passes.guard('resize', (dt, nowMs) => this.#beginFrame(dt, nowMs));
    this.#review = this.passes.guard('profiler', (_, nowMs) => this.#reviewFrame(nowMs));
    this.display = new Display(this.settings, {
      mount: this.mount,
      renderer: {
        budget: options.budget,
        transparent: options.transparent,
        precompile: options.precompile && frame,
        observer: this.#observe(),
      },
      measured: () => this.tuning.flags,
      onStart: (renderer) => {
        if (this.atlas) void renderer.setAtlas(this.atlas);
        this.#restartTuning();
        this.#fit();
      },
      onFailure: options.onFailure ?? ((error) => this.onError('GPU lost', error)),
    });
  }

  /** Makes the first renderer and starts the loop. */
  async start(): Promise<void> {
    await initDeviceCapabilities();
    this.tuning.follow(this.settings);
    await this.display.start();
    this.#followManual();
  }

  configure(changes: Partial<StageSettings>): void {
    const before = this.settings;
    const settings = (this.settings = changeSettings(before, changes));
    const differs = (...names: (keyof StageSettings)[]): boolean =>
      names.some((name) => settings[name] !== before[name]);
    this.isSkipping &&= settings.resting;
    this.tuning.follow(settings);
    if (differs('backend', 'tier', 'lowPower', 'pixelRatio')) this.display.choose(settings);
    if (differs('tier', 'lowPower', 'pixelRatio', 'manual')) this.#restartTuning();
    this.#followManual();
  }

  /** Runs one frame, and resolves when the GPU has finished it. A picture that is lost is drawn again. */
  async step(dt: number): Promise<void> {
    const { display } = this;
    // The loop may have left the GPU too busy to take another picture.
    if (this.#hasLooped) await display.renderer.finished();
    this.#hasLooped = false;
    while (!display.isDrawing) await display.settled();
    // A resize in this very task has not reached the observer.
    this.mount.isStale = true;
    this.#run(dt, this.passes.time.nowMs + 1000 * dt);
    for (let { renderer } = display; ; renderer = display.renderer) {
      await renderer.finished();
      while (!display.isDrawing) await display.settled();
      if (renderer === display.renderer) return;
      this.#draw();
    }
  }

  destroy(): void {
    this.#stopLoop?.();
    this.display.destroy();
    this.mount.destroy();
  }

  #frameCap(): number | null {
    return this.settings.frameCap ?? (isMobile() ? PHONE_FPS : null);
  }

  #restartTuning(): void {
    this.tuning.tuner.restart(this.display.renderer, this.tuning.isOn);
    this.fitter.restart();
  }

  #followManual(): void {
    if (this.settings.manual) {
      this.#stopLoop?.();
      this.#stopLoop = undefined;
      return;
    }
    this.#hasLooped = true;
    this.#stopLoop ??= startLoop(
      () => this.#frameCap(),
      (dt, nowMs) => this.#run(dt, nowMs),
    );
  }

  #observe(): RendererObserver {
    const timed = (frameId: number, times: FrameTimes): void => {
      this.tuning.tuner.meter.observeGpu(times.frameMs);
      this.recorder?.timed(frameId, times);
    };
    return {
      beginPass: (name) => this.recorder?.beginPass(name),
      endPass: (name, drawCalls) => this.recorder?.endPass(name, drawCalls),
      finished: () => {
        this.display.finished++;
        this.recorder?.finished();
      },
      timed,
      timedWhole: (frameId, frameMs) => timed(frameId, { frameMs, passes: [] }),
      warn: (message) => this.#warn(message),
      error: (message) => this.onError('GPU', message),
      lost: (why) => {
        this.onError('GPU lost', why);
        this.#recover();
      },
    };
  }

  #warn(message: string): void {
    diagEvent(message);
    (this.#options.onWarning ?? console.warn)(message);
  }

  #recover(): void {
    this.display.replace();
    this.#options.onLoss?.();
  }

  /** With nothing to draw on, the program waits. */
  #run(dt: number, nowMs: number): void {
    if (!this.display.isDrawing) return;
    const { recorder, passes } = this;
    const { list, time } = passes;
    this.#startMs = performance.now();
    this.#drawingMs = 0;
    this.frames++;
    time.dt = dt;
    time.nowMs = nowMs;
    this.#frameId = recorder?.beginFrame(nowMs) ?? 0;
    this.#begin.run();
    if (recorder) recorder.runPasses(list);
    else for (let i = 0; i < list.length; i++) list[i]!.run();
    this.#review.run();
    recorder?.endFrame();
  }

  #fit(): void {
    // A resized canvas is blank, so even a resting stage must draw.
    if (this.fitter.fit(this.display.renderer, this.settings, this.tuning.tuner.trim))
      this.#drawnMs = -Infinity;
    if (!this.#options.frame) fitView(this.#frame, this.camera, this.fitter.size);
  }

  get #isOverlayOpen(): boolean {
    return (this.recorder?.profiler.view ?? 'off') !== 'off';
  }

  /** An open profiler keeps the pictures coming, since it has nothing to time without them. */
  get #isResting(): boolean {
    const { resting, manual } = this.settings;
    return resting && !manual && !this.#isOverlayOpen;
  }

  #beginFrame(dt: number, nowMs: number): void {
    if (!this.#options.frame) beginPicture(this.#frame, this.camera, dt);
    this.#fit();
    this.isSkipping = this.#isResting && nowMs - this.#drawnMs < REST_MS;
    if (!this.isSkipping) this.#drawnMs = nowMs;
  }

  #draw(): void {
    if (!this.display.isDrawing || this.isSkipping) return;
    if (!this.#options.frame) {
      catchUp(this.#frame, this.camera);
      fitView(this.#frame, this.camera, this.fitter.size);
    }
    this.display.renderer.timesEveryPass = this.#isOverlayOpen;
    try {
      const startMs = performance.now();
      this.display.renderer.render(this.#frame, this.#frameId);
      this.#drawingMs = performance.now() - startMs;
    } catch (error) {
      // A renderer that throws has left its picture half made, and is treated as lost.
      this.onError('render', error);
      this.#recover();
    }
  }

  #reviewFrame(nowMs: number): void {
    const { display, tuning } = this;
    if (!display.isDrawing) return;
    this.recorder?.review(nowMs);
    if (!tuning.isOn) return;
    const { tuner } = tuning;
    tuner.conditions.frameCap = this.#frameCap() ?? Infinity;
    if (this.#isResting || this.recorder?.isSlowing()) tuner.meter.settle();
    const cpuMs = performance.now() - this.#startMs - this.#drawingMs;
    tuner.observe(nowMs, cpuMs, display.finished);
    if (tuning.review(display.renderer)) display.choose(this.settings);
  }
}
