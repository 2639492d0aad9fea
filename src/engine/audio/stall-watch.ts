/** How long the clock may stand still. A device that has yet to start, such as a wireless one, is slower. */
const TIMEOUT_MS = { started: 500, starting: 3000 };
/** The most that one poll counts, so that a blocked or hidden page is not taken for stalled audio. */
const MAX_POLL_MS = 100;

/** Notices a context whose clock has stopped. After a call, iOS can still report it as running. */
export class StallWatch {
  readonly #context: AudioContext;
  #clock = 0;
  #polledAt = performance.now();
  #stillMs = 0;

  constructor(context: AudioContext) {
    this.#context = context;
  }

  get isStalled(): boolean {
    return this.#stillMs > (this.#clock > 0 ? TIMEOUT_MS.started : TIMEOUT_MS.starting);
  }

  /** Reads the clock. Call it each frame. A suspended context is meant to stand still. */
  poll(): void {
    const { currentTime, state } = this.#context;
    const now = performance.now();
    if (currentTime !== this.#clock || state === 'suspended') this.#stillMs = 0;
    else this.#stillMs += Math.min(MAX_POLL_MS, now - this.#polledAt);
    this.#clock = currentTime;
    this.#polledAt = now;
  }
}
