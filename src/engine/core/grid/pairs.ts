import { type Cells, RADIUS, STRIDE, X, Y } from './cells.ts';

/** Each pair of touching circles, once. */
export class Pairs {
  /** Two places for each pair, up to `end`. */
  places = new Int32Array(256);
  end = 0;
  readonly #cells: Cells;

  constructor(cells: Cells) {
    this.#cells = cells;
  }

  /** Finds them afresh, and leaves the cells packed. They must be sorted. */
  find(): void {
    this.#cells.pack();
    const { circles, starts, cells, indices, side, count, cellSize } = this.#cells;
    this.end = 0;
    for (let place = 0; place < count; place++) {
      if (this.places.length < this.end + 2 * count) this.#grow(count);
      // Two that are no wider than a cell touch only from neighbouring cells, so each looks only onward.
      const cell = cells[indices[place]!]!;
      const below = cell + side - 1;
      if (2 * circles[place * STRIDE + RADIUS]! > cellSize) this.#pairLarge(place);
      else if (below + 3 > side * side) this.#pairRoundTheRing(place, cell);
      else this.#pairSmall(place, place + 1, starts[cell + 2]!, starts[below]!, starts[below + 3]!);
    }
  }

  /** Pairs a small circle with the small ones in two runs of places. */
  #pairSmall(place: number, first: number, past: number, second: number, secondPast: number): void {
    const { circles, cellSize } = this.#cells;
    const { places } = this;
    const x = circles[place * STRIDE + X]!;
    const y = circles[place * STRIDE + Y]!;
    const radius = circles[place * STRIDE + RADIUS]!;
    const largest = cellSize / 2;
    const gap = second - past;
    let { end } = this;
    // In a crowd no branch could predict where the first run ends, or who touches. So neither is one.
    for (let next = first, stop = secondPast - gap; next < stop; next++) {
      const other = next + (gap & ~((next - past) >> 31));
      const dx = circles[other * STRIDE + X]! - x;
      const dy = circles[other * STRIDE + Y]! - y;
      const otherRadius = circles[other * STRIDE + RADIUS]!;
      const reach = radius + otherRadius;
      places[end] = place;
      places[end + 1] = other;
      end += (+(dx * dx + dy * dy <= reach * reach) & +(otherRadius <= largest)) << 1;
    }
    this.end = end;
  }

  /** For a small circle whose onward cells run past the ring's end. */
  #pairRoundTheRing(place: number, cell: number): void {
    const cells = this.#cells;
    const { runs } = cells;
    const runsEnd = cells.addRun(cells.addRun(0, cell, 2), cell + cells.side - 1, 3);
    runs[0] = place + 1;
    for (let run = 0; run < runsEnd; run += 2)
      this.#pairSmall(place, runs[run]!, runs[run + 1]!, 0, 0);
  }

  /** The larger of a pair finds the smaller, so its own diameter is as far as it need look. */
  #pairLarge(place: number): void {
    const { circles, runs, square } = this.#cells;
    const radius = circles[place * STRIDE + RADIUS]!;
    square.x = circles[place * STRIDE + X]!;
    square.y = circles[place * STRIDE + Y]!;
    square.reach = 2 * radius;
    for (let run = 0, runsEnd = this.#cells.findRuns(); run < runsEnd; run += 2) {
      for (let other = runs[run]!, past = runs[run + 1]!; other < past; other++) {
        const dx = circles[other * STRIDE + X]! - square.x;
        const dy = circles[other * STRIDE + Y]! - square.y;
        const otherRadius = circles[other * STRIDE + RADIUS]!;
        const reach = radius + otherRadius;
        const isSmaller = otherRadius < radius || (otherRadius === radius && other > place);
        if (!(isSmaller && dx * dx + dy * dy <= reach * reach)) continue;
        this.places[this.end++] = place;
        this.places[this.end++] = other;
      }
    }
  }

  #grow(count: number): void {
    const places = new Int32Array(2 * (this.places.length + count));
    places.set(this.places);
    this.places = places;
  }
}
