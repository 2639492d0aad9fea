import { ROW_WORDS } from '../frame/layout.ts';

/** The rows that every GPU's textures can have. */
export const MAX_TABLE_WORDS = 4096 * ROW_WORDS;

/** The floats of a texture that the CPU fills, in whole rows that grow as needed. */
export class Table {
  words = new Float32Array(ROW_WORDS);
  /** The words in use, and the first that the GPU does not have. */
  length = 0;
  uploaded = 0;

  /** Takes room for more words, and returns where it starts. `words` may be a new array after. */
  extend(count: number): number {
    const start = this.length;
    this.length += count;
    if (this.length > this.words.length) {
      const words = new Float32Array(
        ROW_WORDS * 2 ** Math.ceil(Math.log2(this.length / ROW_WORDS)),
      );
      words.set(this.words);
      this.words = words;
    }
    return start;
  }

  empty(): void {
    this.length = this.uploaded = 0;
  }
}
