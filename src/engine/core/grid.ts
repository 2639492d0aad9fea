import { CFG } from './config/index.ts';
import type { Enemy } from './state/index.ts';

/** An item whose radius spans more cells than this is kept apart, or it would widen every search. */
const OVERSIZE_CELLS = 2;
const MIN_SIDE = 16;
const MAX_SIDE = 512;
/** Each item's x, y and radius lie side by side. */
const STRIDE = 3;

/**
 * A broad phase over circles: clear, insert, then read. Items are counting-sorted by cell into flat
 * arrays on the first read. The table of cells is one ring, each row following the last, so the world
 * has no edge; far-apart items may share a cell, and the distance test tells them apart.
 */
export class SpatialGrid<Item> {
  readonly cellSize: number;
  #count = 0;
  #sorted = true;
  /** The largest radius among the items that are in cells. */
  #maxRadius = 0;
  #side = MIN_SIDE;

  // In the order of insertion.
  readonly #items: Item[] = [];
  #inserted = new Float64Array(64 * STRIDE);
  #cells = new Int32Array(64);

  // In the order of cells. Cell c holds the places from `starts[c]` up to `starts[c + 1]`; the
  // oversized items are in one extra cell at the end.
  #order = new Int32Array(64);
  #circles = new Float64Array(64 * STRIDE);
  #starts = new Int32Array(MIN_SIDE * MIN_SIDE + 2);

  /** Pairs of first and past-the-end places. */
  readonly #runs = new Int32Array(4 * MAX_SIDE + 2);
  readonly #results: Item[] = [];
  #pairs = new Int32Array(256);

  constructor(cellSize: number) {
    if (!(cellSize > 0)) throw new RangeError(`A grid's cell size must be positive: ${cellSize}`);
    this.cellSize = cellSize;
  }

  /** Removes every item. */
  clear(): void {
    this.#count = 0;
    this.#sorted = false;
  }

  /** Adds an item as a circle. The grid keeps this position, however the item moves. */
  insert(item: Item, x: number, y: number, radius: number): void {
    if (this.#count === this.#cells.length) this.#grow();
    const at = this.#count * STRIDE;
    this.#inserted[at] = x;
    this.#inserted[at + 1] = y;
    this.#inserted[at + 2] = radius;
    this.#items[this.#count++] = item;
    this.#sorted = false;
  }

  /** Adds an item that has no size. */
  insertPoint(item: Item, x: number, y: number): void {
    this.insert(item, x, y, 0);
  }

  /** The items that touch a circle, each once, in an array that the next `query` overwrites. */
  query(x: number, y: number, radius: number): readonly Item[] {
    this.#results.length = this.#scan(x, y, radius, this.#results);
    return this.#results;
  }

  /**
   * As `query`, but it fills the start of the caller's array and returns how many it found. An array
   * that is never cut short keeps its memory, so this makes no garbage.
   */
  gather(x: number, y: number, radius: number, into: Item[]): number {
    return this.#scan(x, y, radius, into);
  }

  /** How many items touch a circle. It leaves the last query's array alone. */
  countNear(x: number, y: number, radius: number): number {
    return this.#scan(x, y, radius, null);
  }

  /** Visits each pair of touching items once. `visit` must not use this grid. */
  forEachPair(visit: (a: Item, b: Item) => void): void {
    const pairs = this.touchingPairs();
    for (let i = 0; i < pairs.length; i += 2)
      visit(this.#items[pairs[i]!]!, this.#items[pairs[i + 1]!]!);
  }

  /** Each pair of touching items once, as two indices in the order of insertion. The next call overwrites it. */
  touchingPairs(): Int32Array {
    if (!this.#sorted) this.#sort();
    let end = 0;
    for (let place = 0; place < this.#count; place++) {
      if (this.#pairs.length < end + 2 * this.#count) this.#growPairs();
      const isSmall = 2 * this.#circles[place * STRIDE + 2]! <= this.cellSize;
      end = isSmall ? this.#pairSmall(place, end) : this.#pairLarge(place, end);
    }
    return this.#pairs.subarray(0, end);
  }

  /** Two items no wider than a cell touch only from neighbouring cells, so each need only look onward. */
  #pairSmall(place: number, firstFree: number): number {
    const circles = this.#circles;
    const order = this.#order;
    const pairs = this.#pairs;
    const runs = this.#runs;
    const index = order[place]!;
    const cell = this.#cells[index]!;
    const runsEnd = this.#addRun(this.#addRun(0, cell, 2), cell + this.#side - 1, 3);
    runs[0] = place + 1;

    const x = circles[place * STRIDE]!;
    const y = circles[place * STRIDE + 1]!;
    const radius = circles[place * STRIDE + 2]!;
    const largest = this.cellSize / 2;
    let end = firstFree;
    for (let run = 0; run < runsEnd; run += 2) {
      for (let other = runs[run]!, last = runs[run + 1]!; other < last; other++) {
        const dx = circles[other * STRIDE]! - x;
        const dy = circles[other * STRIDE + 1]! - y;
        const otherRadius = circles[other * STRIDE + 2]!;
        const reach = radius + otherRadius;
        // Written whether or not they touch, which in a crowd no branch could predict.
        pairs[end] = index;
        pairs[end + 1] = order[other]!;
        end += 2 * (+(dx * dx + dy * dy <= reach * reach) & +(otherRadius <= largest));
      }
    }
    return end;
  }

  /** The larger of a pair finds the smaller, so its own diameter is as far as it need look. */
  #pairLarge(place: number, firstFree: number): number {
    const circles = this.#circles;
    const x = circles[place * STRIDE]!;
    const y = circles[place * STRIDE + 1]!;
    const radius = circles[place * STRIDE + 2]!;
    const runsEnd = this.#findRuns(x, y, 2 * radius);
    let end = firstFree;
    for (let run = 0; run < runsEnd; run += 2) {
      for (let other = this.#runs[run]!, last = this.#runs[run + 1]!; other < last; other++) {
        const otherRadius = circles[other * STRIDE + 2]!;
        if (otherRadius > radius || (otherRadius === radius && other <= place)) continue;
        if (!this.#touches(other, x, y, radius)) continue;
        this.#pairs[end++] = this.#order[place]!;
        this.#pairs[end++] = this.#order[other]!;
      }
    }
    return end;
  }

  #touches(place: number, x: number, y: number, radius: number): boolean {
    const dx = this.#circles[place * STRIDE]! - x;
    const dy = this.#circles[place * STRIDE + 1]! - y;
    const reach = this.#circles[place * STRIDE + 2]! + radius;
    return dx * dx + dy * dy <= reach * reach;
  }

  #scan(x: number, y: number, radius: number, found: Item[] | null): number {
    if (!this.#sorted) this.#sort();
    const runsEnd = this.#findRuns(x, y, radius + this.#maxRadius);
    let count = 0;
    for (let run = 0; run < runsEnd; run += 2) {
      for (let place = this.#runs[run]!, end = this.#runs[run + 1]!; place < end; place++) {
        if (!this.#touches(place, x, y, radius)) continue;
        if (found) found[count] = this.#items[this.#order[place]!]!;
        count++;
      }
    }
    return count;
  }

  /** Lists the places in `length` cells from one on, as one run or, past the ring's end, two. */
  #addRun(runsEnd: number, firstCell: number, length: number): number {
    const size = this.#side * this.#side;
    const first = firstCell & (size - 1);
    const past = first + length;
    this.#runs[runsEnd] = this.#starts[first]!;
    this.#runs[runsEnd + 1] = this.#starts[Math.min(past, size)]!;
    if (past <= size) return runsEnd + 2;
    this.#runs[runsEnd + 2] = 0;
    this.#runs[runsEnd + 3] = this.#starts[past - size]!;
    return runsEnd + 4;
  }

  /** Lists the places of all centres within `reach` along both axes, and of the oversized items. */
  #findRuns(x: number, y: number, reach: number): number {
    const side = this.#side;
    const left = Math.floor((x - reach) / this.cellSize);
    const top = Math.floor((y - reach) / this.cellSize);
    const columns = Math.min(side, Math.floor((x + reach) / this.cellSize) - left + 1);
    const rows = Math.floor((y + reach) / this.cellSize) - top + 1;

    let end = 0;
    // Rows as wide as the table run into each other, so then it is simply all of it.
    if (!(columns < side)) end = this.#addRun(end, 0, side * side);
    else
      for (let i = 0; i < Math.min(side, rows); i++)
        end = this.#addRun(end, Math.imul(top + i, side) + (left | 0), columns);
    this.#runs[end] = this.#starts[side * side]!;
    this.#runs[end + 1] = this.#count;
    return end + 2;
  }

  #sort(): void {
    const count = this.#count;
    const inserted = this.#inserted;
    const { cellSize } = this;
    this.#sorted = true;
    this.#items.length = count;

    let side = MIN_SIDE;
    while (side < MAX_SIDE && side * side < 2 * count) side *= 2;
    this.#side = side;
    const oversized = side * side;
    if (this.#starts.length < oversized + 2) this.#starts = new Int32Array(oversized + 2);
    const starts = this.#starts.fill(0, 0, oversized + 2);
    const cells = this.#cells;

    let maxRadius = 0;
    for (let i = 0; i < count; i++) {
      const radius = inserted[i * STRIDE + 2]!;
      let cell = oversized;
      if (radius <= OVERSIZE_CELLS * cellSize) {
        const column = Math.floor(inserted[i * STRIDE]! / cellSize);
        const row = Math.floor(inserted[i * STRIDE + 1]! / cellSize);
        cell = (Math.imul(row, side) + (column | 0)) & (oversized - 1);
        if (radius > maxRadius) maxRadius = radius;
      }
      cells[i] = cell;
      starts[cell]!++;
    }
    this.#maxRadius = maxRadius;
    // Summed, each entry is its cell's end; filling the cell backwards turns it into the start.
    for (let cell = 0, sum = 0; cell < oversized + 2; cell++) starts[cell] = sum += starts[cell]!;
    const circles = this.#circles;
    for (let i = count - 1; i >= 0; i--) {
      const place = --starts[cells[i]!]!;
      this.#order[place] = i;
      circles[place * STRIDE] = inserted[i * STRIDE]!;
      circles[place * STRIDE + 1] = inserted[i * STRIDE + 1]!;
      circles[place * STRIDE + 2] = inserted[i * STRIDE + 2]!;
    }
  }

  #grow(): void {
    const capacity = 2 * this.#cells.length;
    const inserted = new Float64Array(capacity * STRIDE);
    inserted.set(this.#inserted);
    this.#inserted = inserted;
    this.#circles = new Float64Array(capacity * STRIDE);
    this.#cells = new Int32Array(capacity);
    this.#order = new Int32Array(capacity);
  }

  #growPairs(): void {
    const pairs = new Int32Array(2 * (this.#pairs.length + this.#count));
    pairs.set(this.#pairs);
    this.#pairs = pairs;
  }
}

/** The run's enemies. The rules rebuild it every step. */
export const enemyGrid = new SpatialGrid<Enemy>(CFG.gridCell);
