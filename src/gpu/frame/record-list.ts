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
}
