/** Calls for one kind in one picture that keep remainders of their own. Later ones share them. */
const CALLERS = 64;

/**
 * Turns a kind's fractional counts into whole ones, and carries each remainder to the same call of
 * the next picture, so that `100 * dt` makes 100 a second at any frame rate.
 */
export class Fractions {
  readonly #remainders = new Float64Array(CALLERS);
  #calls = 0;

  begin(): void {
    this.#calls = 0;
  }

  round(count: number): number {
    if (!(count > 0) || Number.isInteger(count) || count === Infinity) return count;
    const caller = this.#calls++ % CALLERS;
    const owed = count + this.#remainders[caller]!;
    const whole = Math.floor(owed + 1e-9);
    this.#remainders[caller] = owed - whole;
    return whole;
  }
}
