/** How much of the tier's motes and of its resolution along one side is drawn, and whether its bloom and HDR are. */
export interface Trim {
  readonly motes: number;
  readonly scale: number;
  readonly post: boolean;
}

/** The cuts in order: particles first. Each is made only when the frame rate is under its `below`. */
const RUNGS: readonly (Trim & { below: number })[] = [
  { motes: 1, scale: 1, post: true, below: Infinity },
  { motes: 0.6, scale: 1, post: true, below: 50 },
  { motes: 0.35, scale: 1, post: true, below: 50 },
  { motes: 0.35, scale: 0.8, post: true, below: 45 },
  { motes: 0.35, scale: 0.65, post: true, below: 29 },
  { motes: 0.35, scale: 0.5, post: true, below: 29 },
  { motes: 0.35, scale: 0.5, post: false, below: 29 },
];

/** Frames are judged a second at a time. A longer gap than `STALL_MS` spoils the second. */
const WINDOW_MS = 1000;
const STALL_MS = 2000;
/** When JavaScript takes this share of a frame, drawing less would not help. */
const CPU_BOUND = 0.6;
/** A frame rate must change by this factor to count as changed. */
const CHANGE = 1.1;
/** Refreshes come in whole steps, so a cut may show nothing until this many have been made. */
const CUTS_ON_TRIAL = 3;
/** A cut is undone when the rate is this factor over its `below`, or at a full 60 Hz. */
const HEADROOM = 1.35;
const FULL_RATE = 58;
/** Good seconds before a cut is undone. It doubles whenever that proves a mistake. */
const FIRST_PATIENCE = 5;
/** Under a frame cap, this share of it counts as slow, and this share as the full rate. */
const OF_CAP = { slow: 0.85, full: 0.96 };
/** With no cut left to make, this many seconds in a row under this rate call for low-perf mode. */
const HOPELESS = { seconds: 5, fps: 24 };
/** At this rate, work that would fit a 60 Hz frame with room to spare shows a slow display. */
const SLOW_DISPLAY = { fps: 30, workMs: 10 };

const isNear = (fps: number, other: number): boolean =>
  fps < other * CHANGE && fps > other / CHANGE;

/** Trims the picture while finished frames come too slowly. It needs no GPU timer. */
export class Governor {
  /** The most frames a second that the player allows. */
  frameCap = Infinity;
  readonly #rungs: typeof RUNGS;
  #rung = 0;
  #hopelessSeconds = 0;
  /** The GPU's times in this window, where it has a timer. */
  readonly #timed = { frames: 0, ms: 0 };
  readonly #window = { startMs: NaN, lastMs: NaN, finished: 0, callbacks: 0, cpuMs: 0 };
  /** Where the cuts that have not yet helped began, and the rate there. */
  #trial: { rung: number; fps: number } | undefined;
  /** A rate that cutting did not raise, such as a 30 Hz display's. */
  #fixedFps = NaN;
  #goodSeconds = 0;
  #patience = FIRST_PATIENCE;
  #hasJustRaised = false;
  /** The first second after a change also holds the cost of making it. */
  #isSettling = true;

  /** `hasPost` says whether the picture has any bloom and HDR to cut. */
  constructor(hasPost = true) {
    this.#rungs = RUNGS.filter(({ post }) => post || hasPost);
  }

  get trim(): Trim {
    return this.#rungs[this.#rung]!;
  }

  /** Whether the game stays too slow, for the GPU's sake, with nothing left to cut. */
  get isOutOfCuts(): boolean {
    return this.#hopelessSeconds >= HOPELESS.seconds;
  }

  /** Counts a picture's time on the GPU. It spares a 30 Hz display even a trial of cuts. */
  observeGpu(frameMs: number): void {
    this.#timed.frames++;
    this.#timed.ms += frameMs;
  }

  /** Counts an animation frame that took `cpuMs`, with the total of pictures finished so far. */
  observe(nowMs: number, cpuMs: number, finished: number): void {
    const window = this.#window;
    const isStall = !(nowMs - window.lastMs < STALL_MS);
    window.lastMs = nowMs;
    window.callbacks++;
    window.cpuMs += cpuMs;
    const elapsedMs = nowMs - window.startMs;
    if (!isStall && elapsedMs < WINDOW_MS) return;

    const fps = ((finished - window.finished) * 1000) / elapsedMs;
    const before = this.#rung;
    if (!isStall && !this.#isSettling) this.#judge(fps, window.cpuMs / window.callbacks);
    this.#isSettling = isStall || this.#rung !== before;
    Object.assign(window, { startMs: nowMs, finished, callbacks: 0, cpuMs: 0 });
    this.#timed.frames = this.#timed.ms = 0;
  }

  /** A rate under which to act, lowered so that the cap itself is never taken for slowness. */
  #underCap(fps: number): number {
    return Math.min(fps, this.frameCap * OF_CAP.slow);
  }

  #judge(fps: number, cpuMs: number): void {
    if (this.#trial && fps > this.#trial.fps * CHANGE) this.#trial = undefined;
    const workMs = cpuMs + this.#timed.ms / this.#timed.frames;
    const isSlowDisplay = isNear(fps, SLOW_DISPLAY.fps) && workMs < SLOW_DISPLAY.workMs;
    const isCpuBound = cpuMs >= (CPU_BOUND * 1000) / fps;
    const next = this.#rungs[this.#rung + 1];
    const canCut = next !== undefined && !isNear(fps, this.#fixedFps);
    const wantsCut = canCut && fps < this.#underCap(next.below) && !isCpuBound && !isSlowDisplay;
    const isHopeless = !canCut && !isCpuBound && fps < this.#underCap(HOPELESS.fps);
    this.#hopelessSeconds = isHopeless ? this.#hopelessSeconds + 1 : 0;
    if (wantsCut && this.#hasJustRaised) this.#patience *= 2;
    this.#hasJustRaised = false;

    const trial = this.#trial;
    // A device that is really slow gains too little from the first cuts for them to show.
    const isWorthGoingOn =
      wantsCut && (!trial || this.#rung - trial.rung < CUTS_ON_TRIAL || fps < RUNGS.at(-1)!.below);
    if (isWorthGoingOn) this.#cut(fps);
    else if (trial) this.#giveUp(trial);
    else this.#considerRaising(fps, isSlowDisplay);
  }

  #cut(fps: number): void {
    this.#trial ??= { rung: this.#rung, fps };
    this.#rung++;
    this.#goodSeconds = 0;
  }

  #giveUp(trial: { rung: number; fps: number }): void {
    this.#rung = trial.rung;
    this.#fixedFps = trial.fps;
    this.#trial = undefined;
  }

  #considerRaising(fps: number, isSlowDisplay: boolean): void {
    const { below } = this.#rungs[this.#rung]!;
    const isAmple = fps >= Math.min(FULL_RATE, below * HEADROOM, this.frameCap * OF_CAP.full);
    const hasRoom = this.#rung > 0 && (isAmple || isSlowDisplay);
    this.#goodSeconds = hasRoom ? this.#goodSeconds + 1 : 0;
    if (this.#goodSeconds < this.#patience) return;
    this.#rung--;
    this.#goodSeconds = 0;
    this.#hasJustRaised = true;
  }
}
