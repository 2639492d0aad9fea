/** How much of the tier's motes, and of its resolution along one side, is drawn. */
export interface Trim {
  readonly motes: number;
  readonly scale: number;
}

/** The cuts in order: particles first. Each is made only when the frame rate is under its `below`. */
const RUNGS: readonly (Trim & { below: number })[] = [
  { motes: 1, scale: 1, below: Infinity },
  { motes: 0.6, scale: 1, below: 50 },
  { motes: 0.35, scale: 1, below: 50 },
  { motes: 0.35, scale: 0.8, below: 45 },
  { motes: 0.35, scale: 0.65, below: 29 },
  { motes: 0.35, scale: 0.5, below: 29 },
];

/** Frames are judged a second at a time. A longer gap than `stallMs` spoils the second. */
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

/** Trims the picture while finished frames come too slowly. It needs no GPU timer. */
export class Governor {
  #rung = 0;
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

  get trim(): Trim {
    return RUNGS[this.#rung]!;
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
  }

  #judge(fps: number, cpuMs: number): void {
    if (this.#trial && fps > this.#trial.fps * CHANGE) this.#trial = undefined;
    const isFixed = fps < this.#fixedFps * CHANGE && fps > this.#fixedFps / CHANGE;
    const wantsCut =
      fps < (RUNGS[this.#rung + 1]?.below ?? 0) && !isFixed && cpuMs < (CPU_BOUND * 1000) / fps;
    if (wantsCut && this.#hasJustRaised) this.#patience *= 2;
    this.#hasJustRaised = false;

    const trial = this.#trial;
    // A device that is really slow gains too little from the first cuts for them to show.
    const isWorthGoingOn =
      wantsCut && (!trial || this.#rung - trial.rung < CUTS_ON_TRIAL || fps < RUNGS.at(-1)!.below);
    if (isWorthGoingOn) this.#cut(fps);
    else if (trial) this.#giveUp(trial);
    else this.#considerRaising(fps);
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

  #considerRaising(fps: number): void {
    const hasRoom =
      this.#rung > 0 && fps >= Math.min(FULL_RATE, RUNGS[this.#rung]!.below * HEADROOM);
    this.#goodSeconds = hasRoom ? this.#goodSeconds + 1 : 0;
    if (this.#goodSeconds < this.#patience) return;
    this.#rung--;
    this.#goodSeconds = 0;
    this.#hasJustRaised = true;
  }
}
