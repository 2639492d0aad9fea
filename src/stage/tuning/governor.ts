import type { Reading } from './meter.ts';

/** How much of the tier's motes and of its resolution along one side is drawn, and whether its bloom and HDR are. */
export interface Trim {
  readonly motes: number;
  readonly scale: number;
  readonly post: boolean;
}

/**
 * The cuts in order: particles first. Each is made only when the frame rate is under its `below`.
 * `cost` is a rough share of the whole picture's time, by which a slow device skips ahead.
 */
export const CUTS: readonly (Trim & { below: number; cost: number })[] = [
  { motes: 1, scale: 1, post: true, below: Infinity, cost: 1 },
  { motes: 0.6, scale: 1, post: true, below: 50, cost: 0.85 },
  { motes: 0.35, scale: 1, post: true, below: 50, cost: 0.75 },
  { motes: 0.35, scale: 0.8, post: true, below: 45, cost: 0.58 },
  { motes: 0.35, scale: 0.65, post: true, below: 29, cost: 0.47 },
  { motes: 0.35, scale: 0.5, post: true, below: 29, cost: 0.36 },
  { motes: 0.35, scale: 0.5, post: false, below: 29, cost: 0.3 },
];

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
/** Under the first rate, several cuts are made at once: as many as should give the second. */
const SKIP = { below: 24, to: 32 };
/** At this rate, work that would fit a 60 Hz frame with room to spare shows a slow display. */
const SLOW_DISPLAY = { fps: 30, workMs: 10 };

const isNear = (fps: number, other: number): boolean =>
  fps < other * CHANGE && fps > other / CHANGE;

const isCpuBound = ({ fps, cpuMs }: Reading): boolean => cpuMs >= (CPU_BOUND * 1000) / fps;

const isSlowDisplay = ({ fps, cpuMs, gpuMs }: Reading): boolean =>
  isNear(fps, SLOW_DISPLAY.fps) && cpuMs + gpuMs < SLOW_DISPLAY.workMs;

/** The fewest cuts that should make a picture playable, if it runs at `wholeFps` with none. */
export function cutsFor(wholeFps: number): number {
  const enough = CUTS.findIndex(({ cost }) => wholeFps / cost >= SKIP.to);
  return enough < 0 ? CUTS.length - 1 : enough;
}

/** Trims one tier's picture while finished frames come too slowly. */
export class Governor {
  /** The most frames a second that are allowed. */
  frameCap = Infinity;
  /** How many of `CUTS` have been made. */
  cuts: number;
  readonly #mostCuts: number;
  /** Where the cuts that have not yet helped began, and the rate there. */
  #trial: { cuts: number; fps: number } | undefined;
  /** A rate that cutting did not raise, such as a 30 Hz display's. */
  #fixedFps = NaN;
  #goodSeconds = 0;
  #patience = FIRST_PATIENCE;
  #hasJustRaised = false;

  /** `hasPost` says whether the picture has any bloom and HDR to cut. */
  constructor(hasPost = true, cuts = 0) {
    this.#mostCuts = CUTS.findLastIndex(({ post }) => post || hasPost);
    this.cuts = Math.min(cuts, this.#mostCuts);
  }

  get trim(): Trim {
    return CUTS[this.cuts]!;
  }

  /** Whether nothing is left to cut, or cutting has been seen not to help at this rate. */
  isOutOfCuts({ fps }: Reading): boolean {
    return this.cuts === this.#mostCuts || isNear(fps, this.#fixedFps);
  }

  /** Whether the GPU is what holds a reading under `fps`, and not JavaScript, the display or the cap. */
  isGpuUnder(fps: number, reading: Reading): boolean {
    const isUnproved = this.#trial !== undefined || isNear(reading.fps, this.#fixedFps);
    const mayBeDisplay = isUnproved && reading.fps > SLOW_DISPLAY.fps / CHANGE;
    return this.#isSlow(fps, reading) && !mayBeDisplay;
  }

  /** Whether the whole picture is drawn as often as anyone needs. */
  isAtEase({ fps }: Reading): boolean {
    return this.cuts === 0 && fps >= Math.min(FULL_RATE, this.frameCap * OF_CAP.full);
  }

  /** Makes or undoes a cut, if this reading calls for it. */
  judge(reading: Reading): void {
    const { fps } = reading;
    if (this.#trial && fps > this.#trial.fps * CHANGE) this.#trial = undefined;
    const wantsCut =
      !this.isOutOfCuts(reading) && this.#isSlow(CUTS[this.cuts + 1]!.below, reading);
    if (wantsCut && this.#hasJustRaised) this.#patience *= 2;
    this.#hasJustRaised = false;

    const trial = this.#trial;
    // A device that is really slow gains too little from the first cuts for them to show.
    const isWorthGoingOn =
      wantsCut && (!trial || this.cuts - trial.cuts < CUTS_ON_TRIAL || fps < CUTS.at(-1)!.below);
    if (isWorthGoingOn) this.#cut(fps);
    else if (trial) this.#giveUp(trial);
    else this.#considerRaising(reading);
  }

  #isSlow(fps: number, reading: Reading): boolean {
    const isUnder = reading.fps < Math.min(fps, this.frameCap * OF_CAP.slow);
    return isUnder && !isCpuBound(reading) && !isSlowDisplay(reading);
  }

  #cut(fps: number): void {
    this.#trial ??= { cuts: this.cuts, fps };
    const isFarOff = fps < Math.min(SKIP.below, this.frameCap / 2);
    const skipped = isFarOff ? cutsFor(fps * CUTS[this.cuts]!.cost) : 0;
    this.cuts = Math.min(this.#mostCuts, Math.max(this.cuts + 1, skipped));
    this.#goodSeconds = 0;
  }

  #giveUp(trial: { cuts: number; fps: number }): void {
    this.cuts = trial.cuts;
    this.#fixedFps = trial.fps;
    this.#trial = undefined;
  }

  #considerRaising(reading: Reading): void {
    const ample = Math.min(
      FULL_RATE,
      CUTS[this.cuts]!.below * HEADROOM,
      this.frameCap * OF_CAP.full,
    );
    const hasRoom = this.cuts > 0 && (reading.fps >= ample || isSlowDisplay(reading));
    this.#goodSeconds = hasRoom ? this.#goodSeconds + 1 : 0;
    if (this.#goodSeconds < this.#patience) return;
    this.cuts--;
    this.#goodSeconds = 0;
    this.#hasJustRaised = true;
  }
}
