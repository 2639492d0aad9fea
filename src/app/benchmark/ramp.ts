/** The counts that a ramp starts at, and stays between. */
export interface RampRange {
  least: number;
  first: number;
  most: number;
}

/** A count that was tried, and the frames a second that were finished with it. */
export interface Trial {
  count: number;
  fps: number;
}

/** A count is held when this share of the display's frames is finished. */
const HELD_SHARE = 0.95;
/** A ramp ends once the most that was held is within this factor of the least that was not. */
const PRECISION = 1.2;
/** No display is slower: a longer cadence with nothing drawn is a busy machine's. */
const SLOWEST_HZ = 30;

/** The display's rate, from the ms between idle animation frames. */
export function refreshRate(intervalsMs: readonly number[]): number {
  const middle = intervalsMs.toSorted((a, b) => a - b)[intervalsMs.length >> 1]!;
  // Timestamps may be whole milliseconds, so the mean of the ordinary ones says more than any one.
  const ordinary = intervalsMs.filter((ms) => Math.abs(ms - middle) <= middle / 3);
  const totalMs = ordinary.reduce((sum, ms) => sum + ms);
  return Math.max(SLOWEST_HZ, Math.round((1000 * ordinary.length) / totalMs));
}

/** Finds the most that a device holds: it doubles or halves a count, then closes in between. */
export class Ramp {
  readonly range: RampRange;
  readonly trials: Trial[] = [];
  /** The most that has been held; 0 if nothing has. */
  held = 0;
  #failed = Infinity;
  readonly #hz: number;

  constructor(range: RampRange, hz: number) {
    this.range = range;
    this.#hz = hz;
  }

  /** The count to try now, or undefined when the ramp is over. */
  get next(): number | undefined {
    const { least, first, most } = this.range;
    if (this.trials.length === 0) return first;
    if (this.held >= most || this.#failed <= Math.max(least, this.held * PRECISION))
      return undefined;
    if (this.#failed === Infinity) return Math.min(most, 2 * this.held);
    if (this.held === 0) return Math.max(least, Math.round(this.#failed / 2));
    return Number(Math.sqrt(this.held * this.#failed).toPrecision(2));
  }

  /** Takes the outcome of trying `next`. */
  record(trial: Trial): void {
    this.trials.push(trial);
    if (trial.fps >= HELD_SHARE * this.#hz) this.held = trial.count;
    else this.#failed = trial.count;
  }
}
