/** WCAG 2.3.1 allows this many large flashes in any one second. */
const LIMIT = 3;
/** The least seconds from any flash to one that is only decoration. */
const DECORATIVE_GAP = 0.52;

/** Rations large flashes, by real time. Decoration always leaves room for one that tells something. */
export class FlashGate {
  /** When the latest flashes began, oldest first. */
  readonly #starts = Array.from({ length: LIMIT }, () => -Infinity);
  #now = 0;

  /** Moves on by one picture. */
  advance(seconds: number): void {
    this.#now += seconds;
  }

  /** Whether a large flash may begin now. All that begin in one picture count as one. */
  admit(purpose: 'signal' | 'decoration'): boolean {
    const sinceLast = this.#now - this.#starts.at(-1)!;
    if (sinceLast === 0) return true;
    if (this.#now - this.#starts[0]! <= 1) return false;
    if (purpose === 'decoration' && sinceLast < DECORATIVE_GAP) return false;
    this.#starts.shift();
    this.#starts.push(this.#now);
    return true;
  }
}
