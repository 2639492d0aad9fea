/** The most time that pictures in flight may cover. With more, a GPU that is slower than the display builds up seconds of lag. */
const MAX_SECONDS = 0.03;
const MIN_PICTURES = 2;
/** What a picture counts for if no time passes in it, and the least that any counts for. */
const STILL_SECONDS = 1 / 60;
const MIN_SECONDS = 1 / 240;

/** The pictures that the GPU has been given and has not finished. */
export class InFlight {
  submitted = 0;
  finished = 0;
  /** The time that each covers, oldest first. */
  readonly #seconds: number[] = [];
  #waiters: { picture: number; resolve: () => void }[] = [];

  /** Whether another must wait: two or more are in flight, and they cover about 33 ms. */
  get isFull(): boolean {
    let sum = 0;
    for (let i = 0; i < this.#seconds.length; i++) sum += this.#seconds[i]!;
    return this.#seconds.length >= MIN_PICTURES && sum > MAX_SECONDS;
  }

  add(dt: number): void {
    this.submitted++;
    this.#seconds.push(dt > 0 ? Math.max(dt, MIN_SECONDS) : STILL_SECONDS);
  }

  finish(): void {
    this.finished++;
    this.#seconds.shift();
    while (this.#waiters[0] && this.#waiters[0].picture <= this.finished)
      this.#waiters.shift()!.resolve();
  }

  /** Resolves when all that are now in flight have finished, or have been abandoned. */
  whenFinished(): Promise<void> {
    if (this.#seconds.length === 0) return Promise.resolve();
    return new Promise((resolve) => this.#waiters.push({ picture: this.submitted, resolve }));
  }

  /** Stops waiting, for a GPU that is gone. */
  abandon(): void {
    for (const { resolve } of this.#waiters.splice(0)) resolve();
  }
}
