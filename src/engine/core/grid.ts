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
 * arrays on the first read. The table of cells wraps round like a torus, so the world has no edge;
 * far-apart items may share a cell, and the distance test tells them apart.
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

  /** Pairs of first and past-the-end places, written by `#findRuns`. */
  readonly #runs = new Int32Array(4 * MAX_SIDE + 2);
  readonly #results: Item[] = [];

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

  /** How many items touch a circle. It leaves the last query's array alone. */
  countNear(x: number, y: number, radius: number): number {
    return this.#scan(x, y, radius, null);
  }

  /** Visits each pair of touching items once. `visit` must not use this grid. */
  forEachPair(visit: (a: Item, b: Item) => void): void {
    this.#sort();
    const circles = this.#circles;
    const runs = this.#runs;
    for (let place = 0; place < this.#count; place++) {
      const x = circles[place * STRIDE]!;
      const y = circles[place * STRIDE + 1]!;
      const radius = circles[place * STRIDE + 2]!;
      // The larger of a pair finds the smaller, so its own diameter is as far as it need look.
      const runsEnd = this.#findRuns(x, y, 2 * radius);
      for (let run = 0; run < runsEnd; run += 2) {
        for (let other = runs[run]!, end = runs[run + 1]!; other < end; other++) {
          const otherRadius = circles[other * STRIDE + 2]!;
          if (otherRadius > radius || (otherRadius === radius && other <= place)) continue;
          if (this.#touches(other, x, y, radius)) visit(this.#itemAt(place), this.#itemAt(other));
        }
      }
    }
  }

  #itemAt(place: number): Item {
    return this.#items[this.#order[place]!]!;
  }

  #touches(place: number, x: number, y: number, radius: number): boolean {
    const dx = this.#circles[place * STRIDE]! - x;
    const dy = this.#circles[place * STRIDE + 1]! - y;
    const reach = this.#circles[place * STRIDE + 2]! + radius;
    return dx * dx + dy * dy <= reach * reach;
  }

  #scan(x: number, y: number, radius: number, found: Item[] | null): number {
    this.#sort();
    const runsEnd = this.#findRuns(x, y, radius + this.#maxRadius);
    let count = 0;
    for (let run = 0; run < runsEnd; run += 2) {
      for (let place = this.#runs[run]!, end = this.#runs[run + 1]!; place < end; place++) {
        if (!this.#touches(place, x, y, radius)) continue;
        if (found) found[count] = this.#itemAt(place);
        count++;
      }
    }
    return count;
  }

  /** Lists the places of all centres within `reach` along both axes, and of the oversized items. */
  #findRuns(x: number, y: number, reach: number): number {
    const side = this.#side;
    const starts = this.#starts;
    const runs = this.#runs;
    const left = Math.floor((x - reach) / this.cellSize);
    const top = Math.floor((y - reach) / this.cellSize);
    const columns = Math.min(side, Math.floor((x + reach) / this.cellSize) - left + 1);
    const rows = Math.min(side, Math.floor((y + reach) / this.cellSize) - top + 1);
    const firstColumn = left & (side - 1);
    const wrapped = Math.max(0, firstColumn + columns - side);

    let end = 0;
    for (let i = 0; i < rows; i++) {
      const row = (((top & (side - 1)) + i) & (side - 1)) * side;
      runs[end++] = starts[row + firstColumn]!;
      runs[end++] = starts[row + firstColumn + columns - wrapped]!;
      if (wrapped === 0) continue;
      runs[end++] = starts[row]!;
      runs[end++] = starts[row + wrapped]!;
    }
    runs[end++] = starts[side * side]!;
    runs[end++] = this.#count;
    return end;
  }

  #sort(): void {
    if (this.#sorted) return;
    this.#sorted = true;
    this.#items.length = this.#count;

    let side = MIN_SIDE;
    while (side < MAX_SIDE && side * side < 2 * this.#count) side *= 2;
    this.#side = side;
    const oversized = side * side;
    if (this.#starts.length < oversized + 2) this.#starts = new Int32Array(oversized + 2);
    const starts = this.#starts.fill(0, 0, oversized + 2);

    this.#maxRadius = 0;
    for (let i = 0; i < this.#count; i++) {
      const radius = this.#inserted[i * STRIDE + 2]!;
      let cell = oversized;
      if (radius <= OVERSIZE_CELLS * this.cellSize) {
        const column = Math.floor(this.#inserted[i * STRIDE]! / this.cellSize) & (side - 1);
        const row = Math.floor(this.#inserted[i * STRIDE + 1]! / this.cellSize) & (side - 1);
        cell = row * side + column;
        this.#maxRadius = Math.max(this.#maxRadius, radius);
      }
      this.#cells[i] = cell;
      starts[cell]!++;
    }
    // Summed, each entry is its cell's end; filling the cell backwards turns it into the start.
    for (let cell = 1; cell < oversized + 2; cell++) starts[cell]! += starts[cell - 1]!;
    for (let i = this.#count - 1; i >= 0; i--) {
      const place = --starts[this.#cells[i]!]!;
      this.#order[place] = i;
      for (let field = 0; field < STRIDE; field++) {
        this.#circles[place * STRIDE + field] = this.#inserted[i * STRIDE + field]!;
      }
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
}

/** The run's enemies. The rules rebuild it every step. */
export const enemyGrid = new SpatialGrid<Enemy>(CFG.gridCell);
