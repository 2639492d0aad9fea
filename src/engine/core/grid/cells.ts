/** A circle whose radius spans more cells than this is kept apart, or it would widen every search. */
const OVERSIZE_CELLS = 2;
const MIN_SIDE = 16;
const MAX_SIDE = 512;
const FIRST_CAPACITY = 64;

/** A circle's numbers lie side by side. `TAG` is for its owner's use, and is packed along with it. */
export const X = 0;
export const Y = 1;
export const RADIUS = 2;
export const TAG = 3;
export const STRIDE = 4;

/**
 * Circles, counting-sorted by cell into flat arrays. A circle has an index, in the order of adding,
 * and a place, in the sorted order. The table of cells wraps as one ring, row after row, so the world
 * has no edge; far-apart circles may share a cell, and a test of distance tells them apart.
 */
export class Cells {
  readonly cellSize: number;
  count = 0;
  /** The cells along one side of the table, a power of two. */
  side = MIN_SIDE;
  /** The largest radius among the circles that are not oversized. */
  maxRadius = 0;

  // By index.
  added = new Float64Array(FIRST_CAPACITY * STRIDE);
  cells = new Int32Array(FIRST_CAPACITY);

  // By place.
  circles = new Float64Array(FIRST_CAPACITY * STRIDE);
  indices = new Int32Array(FIRST_CAPACITY);

  /** Cell c holds the places from `starts[c]` up to `starts[c + 1]`. An extra cell at the end holds the oversized. */
  starts = new Int32Array(MIN_SIDE * MIN_SIDE + 2);
  /** What to search: all within `reach` of a point along both axes. As arguments, fractions would be boxed. */
  readonly square = { x: 0, y: 0, reach: 0 };
  /** What the last search found, as pairs of first and past-the-end places. */
  readonly runs = new Int32Array(4 * MAX_SIDE + 2);

  constructor(cellSize: number) {
    if (!(cellSize > 0)) throw new RangeError(`A grid's cell size must be positive: ${cellSize}`);
    this.cellSize = cellSize;
  }

  /** The offset in `added` of one more circle, which the caller must fill in. */
  claim(): number {
    if (this.count === this.cells.length) this.#grow();
    return this.count++ * STRIDE;
  }

  /** Gives every circle its place. Those of one cell stay in the order of their indices. */
  sort(): void {
    let side = MIN_SIDE;
    while (side < MAX_SIDE && side * side < 2 * this.count) side *= 2;
    this.side = side;
    const length = side * side + 2;
    if (this.starts.length < length) this.starts = new Int32Array(length);
    const starts = this.starts.fill(0, 0, length);
    this.#tally();
    // Summed, each entry is its cell's end; filling the cell backwards turns it into the start.
    for (let cell = 0, sum = 0; cell < length; cell++) starts[cell] = sum += starts[cell]!;
    const { cells, indices } = this;
    for (let i = this.count - 1; i >= 0; i--) indices[--starts[cells[i]!]!] = i;
  }

  /** Copies the sorted circles into `circles`, for work that visits them all. */
  pack(): void {
    const { added, circles, indices, count } = this;
    for (let place = 0; place < count; place++) {
      const from = indices[place]! * STRIDE;
      circles[place * STRIDE + X] = added[from + X]!;
      circles[place * STRIDE + Y] = added[from + Y]!;
      circles[place * STRIDE + RADIUS] = added[from + RADIUS]!;
      circles[place * STRIDE + TAG] = added[from + TAG]!;
    }
  }

  /** Lists the places in `length` cells from one on, as one run or, past the ring's end, two. */
  addRun(runsEnd: number, firstCell: number, length: number): number {
    const { runs, starts } = this;
    const size = this.side * this.side;
    const first = firstCell & (size - 1);
    const past = first + length;
    runs[runsEnd] = starts[first]!;
    runs[runsEnd + 1] = starts[Math.min(past, size)]!;
    if (past <= size) return runsEnd + 2;
    runs[runsEnd + 2] = 0;
    runs[runsEnd + 3] = starts[past - size]!;
    return runsEnd + 4;
  }

  /**
   * Lists the places of all centres within `square`, and of the oversized circles. Returns the end of
   * the list in `runs`.
   */
  findRuns(): number {
    const { x, y, reach } = this.square;
    const { side, cellSize } = this;
    const left = Math.floor((x - reach) / cellSize);
    const top = Math.floor((y - reach) / cellSize);
    const columns = Math.min(side, Math.floor((x + reach) / cellSize) - left + 1);
    const rows = Math.floor((y + reach) / cellSize) - top + 1;
    let end = 0;
    // Rows as wide as the table run into each other, so then it is simply all of it.
    if (!(columns < side)) end = this.addRun(end, 0, side * side);
    else
      for (let i = 0; i < Math.min(side, rows); i++)
        end = this.addRun(end, Math.imul(top + i, side) + (left | 0), columns);
    this.runs[end] = this.starts[side * side]!;
    this.runs[end + 1] = this.count;
    return end + 2;
  }

  #tally(): void {
    const { added, cells, starts, count, side, cellSize } = this;
    const oversized = side * side;
    let maxRadius = 0;
    for (let i = 0; i < count; i++) {
      const radius = added[i * STRIDE + RADIUS]!;
      let cell = oversized;
      if (radius <= OVERSIZE_CELLS * cellSize) {
        const column = Math.floor(added[i * STRIDE + X]! / cellSize);
        const row = Math.floor(added[i * STRIDE + Y]! / cellSize);
        cell = (Math.imul(row, side) + (column | 0)) & (oversized - 1);
        if (radius > maxRadius) maxRadius = radius;
      }
      cells[i] = cell;
      starts[cell]!++;
    }
    this.maxRadius = maxRadius;
  }

  #grow(): void {
    const capacity = 2 * this.cells.length;
    const added = new Float64Array(capacity * STRIDE);
    added.set(this.added);
    this.added = added;
    this.cells = new Int32Array(capacity);
    this.circles = new Float64Array(capacity * STRIDE);
    this.indices = new Int32Array(capacity);
  }
}
