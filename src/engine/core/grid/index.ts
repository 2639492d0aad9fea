import { CFG } from '../config/index.ts';
import { defineStateClass, type StateClass } from '../registry/classes.ts';
import { registerState } from '../registry/index.ts';
import type { Enemy } from '../state/index.ts';
import { Cells, RADIUS, STRIDE, X, Y } from './cells.ts';
import { Pairs } from './pairs.ts';

/** The circle that is being searched. As arguments to `#scan`, its fractions would be boxed. */
const probe = { x: 0, y: 0, radius: 0 };

function setProbe(x: number, y: number, radius: number): void {
  probe.x = x;
  probe.y = y;
  probe.radius = radius;
}

/** What a snapshot keeps of a grid. */
interface Contents {
  cellSize: number;
  items: unknown[];
  circles: Float64Array;
}

/** Set by the class, which alone can read its contents. */
let gridState!: Required<StateClass<SpatialGrid<unknown>, Contents>>;

/** A broad phase over circles of any size, anywhere: clear, insert, then read. The first read sorts them. */
export class SpatialGrid<Item> {
  readonly cellSize: number;

  readonly #cells: Cells;
  readonly #pairs: Pairs;
  /** In the order of insertion. */
  readonly #items: Item[] = [];
  readonly #results: Item[] = [];
  #isSorted = true;

  constructor(cellSize: number) {
    this.#cells = new Cells(cellSize);
    this.#pairs = new Pairs(this.#cells);
    this.cellSize = cellSize;
  }

  /** Removes every item. */
  clear(): void {
    this.#cells.count = 0;
    this.#isSorted = false;
  }

  /** Adds an item as a circle. The grid keeps this position, however the item moves. */
  insert(item: Item, x: number, y: number, radius: number): void {
    const cells = this.#cells;
    this.#items[cells.count] = item;
    const at = cells.claim();
    const { added } = cells;
    added[at + X] = x;
    added[at + Y] = y;
    added[at + RADIUS] = radius;
    this.#isSorted = false;
  }

  /** Adds an item that has no size. */
  insertPoint(item: Item, x: number, y: number): void {
    this.insert(item, x, y, 0);
  }

  /** The items that touch a circle, each once, in an array that the next `query` overwrites. */
  query(x: number, y: number, radius: number): readonly Item[] {
    this.#results.length = this.gather(x, y, radius, this.#results);
    return this.#results;
  }

  /**
   * As `query`, but it fills the start of the caller's array and returns how many it found. An array
   * that is never cut short keeps its memory, so this makes no garbage.
   */
  gather(x: number, y: number, radius: number, into: Item[]): number {
    setProbe(x, y, radius);
    return this.#scan(into);
  }

  /** How many items touch a circle. It leaves the last query's array alone. */
  countNear(x: number, y: number, radius: number): number {
    setProbe(x, y, radius);
    return this.#scan(null);
  }

  /** Visits each pair of touching items once. `visit` must not use this grid. */
  forEachPair(visit: (a: Item, b: Item) => void): void {
    const cells = this.#sorted();
    const itemAt = (place: number): Item => this.#items[cells.indices[place]!]!;
    this.#pairs.find(({ places, end }) => {
      for (let i = 0; i < end; i += 2) visit(itemAt(places[i]!), itemAt(places[i + 1]!));
    });
  }

  static {
    const circlesOf = (grid: SpatialGrid<unknown>): Float64Array =>
      grid.#cells.added.slice(0, grid.#cells.count * STRIDE);
    const contentsOf = (grid: SpatialGrid<unknown>): Contents => ({
      cellSize: grid.cellSize,
      items: grid.#items.slice(0, grid.#cells.count),
      circles: circlesOf(grid),
    });
    const refill = (grid: SpatialGrid<unknown>, { items, circles }: Contents): void => {
      grid.clear();
      items.forEach((item, i) =>
        grid.insert(
          item,
          circles[i * STRIDE + X]!,
          circles[i * STRIDE + Y]!,
          circles[i * STRIDE + RADIUS]!,
        ),
      );
    };
    gridState = {
      save: contentsOf,
      create: ({ cellSize }) => new SpatialGrid(cellSize),
      load: refill,
      hash: circlesOf,
    };
  }

  #sorted(): Cells {
    if (!this.#isSorted) {
      this.#items.length = this.#cells.count;
      this.#cells.sort();
      this.#isSorted = true;
    }
    return this.#cells;
  }

  #scan(found: Item[] | null): number {
    const cells = this.#sorted();
    const { added, indices, runs, square } = cells;
    const { x, y, radius } = probe;
    square.x = x;
    square.y = y;
    square.reach = radius + cells.maxRadius;
    let count = 0;
    for (let run = 0, runsEnd = cells.findRuns(); run < runsEnd; run += 2) {
      for (let place = runs[run]!, end = runs[run + 1]!; place < end; place++) {
        const index = indices[place]!;
        const dx = added[index * STRIDE + X]! - x;
        const dy = added[index * STRIDE + Y]! - y;
        const reach = added[index * STRIDE + RADIUS]! + radius;
        if (!(dx * dx + dy * dy <= reach * reach)) continue;
        if (found) found[count] = this.#items[index]!;
        count++;
      }
    }
    return count;
  }
}

/** The run's enemies. The rules rebuild it every step. */
export const enemyGrid = new SpatialGrid<Enemy>(CFG.gridCell);

defineStateClass('SpatialGrid', SpatialGrid, gridState);

// A step reads the grid that the last one left, before it refills it.
registerState('enemyGrid', {
  reset: () => enemyGrid.clear(),
  save: () => gridState.save(enemyGrid),
  load: (saved) => gridState.load(enemyGrid, saved),
  hash: () => gridState.hash(enemyGrid),
});
