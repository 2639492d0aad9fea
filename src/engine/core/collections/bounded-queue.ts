/** A queue of reused records. When full it drops and counts, so it is safe with no reader. */
export class BoundedQueue<Item> {
  /** How many items are waiting. */
  length = 0;
  /** How many items were refused since the last `clear`. */
  dropped = 0;
  readonly #items: Item[];

  constructor(capacity: number, makeItem: () => Item) {
    this.#items = Array.from({ length: capacity }, makeItem);
  }

  /** How many items can wait. */
  get capacity(): number {
    return this.#items.length;
  }

  /** The next record, for the caller to fill in completely; undefined when the queue is full. */
  claim(): Item | undefined {
    const item = this.#items[this.length];
    if (item === undefined) this.dropped++;
    else this.length++;
    return item;
  }

  /** Hands over each waiting item, oldest first. A record is reused afterwards: do not keep it. */
  drain(read: (item: Item) => void): void {
    try {
      for (let i = 0; i < this.length; i++) read(this.#items[i]!);
    } finally {
      // Otherwise an item that makes the reader throw would do so again on every frame.
      this.length = 0;
    }
  }

  /** Forgets the waiting items and the count of drops. */
  clear(): void {
    this.length = 0;
    this.dropped = 0;
  }
}
