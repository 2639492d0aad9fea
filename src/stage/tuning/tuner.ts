import { type BackendName, type Tier, TIERS } from '../../gpu/index.ts';
import type { Fit } from './fit.ts';
import { Governor, type Trim } from './governor.ts';
import { Meter, type Reading } from './meter.ts';
import { type Freedom, TierFinder } from './tier-finder.ts';

/** What a tuner is told of each frame. Its owner keeps these fields current. */
export interface Conditions {
  /** The most frames a second that are allowed. */
  frameCap: number;
  /** A higher tier waits while this holds, since a change of renderer shows. */
  isBusy: boolean;
  /** Absent when the tier is not the tuner's to choose: it then only trims. */
  freedom: Freedom | undefined;
}

/** Times real frames, and keeps a `fit` of tier, back end and trims that the device can hold. */
export class Tuner {
  readonly conditions: Conditions = { frameCap: Infinity, isBusy: false, freedom: undefined };
  readonly meter = new Meter();
  /** Replaced whenever it changes. Its owner then makes the renderer that it asks for. */
  fit: Fit | undefined;
  /** The latest, of the present renderer. */
  reading: Reading | undefined;
  readonly #finder = new TierFinder();
  #governor = new Governor();
  #backend: BackendName = 'webgl2';
  #higher: Fit | undefined;

  get trim(): Trim {
    return this.#governor.trim;
  }

  /** Starts on a new renderer. With `isTrimmed`, it takes up the cuts that are known for that tier. */
  restart({ tier, backend }: { tier: Tier; backend: BackendName }, isTrimmed: boolean): void {
    const known = this.fit?.tier === tier ? this.fit : undefined;
    const cuts = (isTrimmed && known?.cuts) || 0;
    if (this.conditions.freedom)
      this.fit = known ?? { tier, backend: null, cuts, cause: null, failures: {} };
    this.#governor = new Governor(TIERS[tier].post, cuts);
    this.#backend = backend;
    this.reading = this.#higher = undefined;
    this.#finder.restart();
    this.meter.settle();
  }

  /** Counts an animation frame that took `cpuMs`, with the total of pictures finished so far. */
  observe(nowMs: number, cpuMs: number, finished: number): void {
    const reading = this.meter.observe(nowMs, cpuMs, finished);
    if (reading) this.#judge((this.reading = reading));
    if (!this.#higher || this.conditions.isBusy) return;
    this.fit = this.#higher;
    this.#higher = undefined;
  }

  #judge(reading: Reading): void {
    const { fit } = this;
    const { freedom, frameCap } = this.conditions;
    const governor = this.#governor;
    governor.frameCap = frameCap;
    if (fit && freedom) {
      this.#higher = this.#finder.raise(fit, reading, governor, freedom);
      const maySwap = freedom.mayChangeBackend && fit.tier === freedom.tiers[0];
      const other =
        this.#finder.lower(fit, reading, governor, freedom) ??
        (maySwap ? this.#finder.swap(fit, this.#backend, reading) : undefined);
      if (other) return void (this.fit = other);
    }

    const before = governor.cuts;
    governor.judge(reading);
    if (governor.cuts === before) return;
    this.meter.settle();
    if (fit && freedom) this.fit = { ...fit, cuts: governor.cuts };
  }
}
