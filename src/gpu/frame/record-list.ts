import { RECORD_WORDS, RECORDS_PER_ROW } from './layout.ts';

/** Whole rows of the record texture, refilled each frame. What does not fit is dropped and counted. */
export class RecordList {
  /** The number of its first record in the texture. */
  readonly first: number;
  readonly capacity: number;
  /** One record longer than `capacity`: a dropped record is written there, so no writer need check. */
  readonly words: Float32Array<ArrayBuffer>;
  count = 0;
  /** Records dropped since the list was made. */
  dropped = 0;
  /** @internal Those of them that held a NaN or an infinity. */
  unsound = 0;

  constructor(firstRow: number, rows: number) {
    this.first = firstRow * RECORDS_PER_ROW;
    this.capacity = rows * RECORDS_PER_ROW;
    this.words = new Float32Array((this.capacity + 1) * RECORD_WORDS);
  }

  /** The offset in `words` of the next record, which the caller must fill in. */
  claim(): number {
    if (this.count < this.capacity) return this.count++ * RECORD_WORDS;
    this.dropped++;
    return this.capacity * RECORD_WORDS;
  }

  /** @internal Zeroes each record that holds a NaN or an infinity, so that it spoils nothing but itself. */
  dropUnsound(): void {
    const { words } = this;
    for (let at = 0; at < this.count * RECORD_WORDS; at += RECORD_WORDS) {
      let sum = 0;
      for (let i = at; i < at + RECORD_WORDS; i += 4)
        sum += words[i]! + words[i + 1]! + (words[i + 2]! + words[i + 3]!);
      if (Number.isFinite(sum)) continue;
      words.fill(0, at, at + RECORD_WORDS);
      this.dropped++;
      this.unsound++;
    }
  }
}

/**
 * A list whose latest record is restyled by a chain of calls. V8 boxes a fraction that is passed to
 * a call which it has not inlined, and always inlines a tiny one. So keep each method that takes a
 * fraction to a few calls, none of them to a `#private` method, which takes more bytecode.
 */
export class StyledList extends RecordList {
  /** The offset in `words` of the latest record. */
  protected at = 0;

  /** Starts a record of zeros, which is the next unless another offset is given. */
  protected open(at = this.claim()): this {
    const { words } = this;
    this.at = at;
    for (let i = 0; i < RECORD_WORDS; i++) words[at + i] = 0;
    return this;
  }

  protected put(field: number, value: number): this {
    this.words[this.at + field] = value;
    return this;
  }

  protected pair(field: number, x: number, y: number): this {
    return this.put(field, x).put(field + 1, y);
  }
}
