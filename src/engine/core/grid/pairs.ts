import { type Cells, RADIUS, STRIDE, X, Y } from './cells.ts';

/** A batch ends once it has this many pairs for each circle, which no crowd that is not stacked has. */
const BATCH_PER_CIRCLE = 8;

/** The first of the `most` places that a circle tries in a long run. It varies, so the run is covered. */
function windowStart(place: number, first: number, past: number, most: number): number {
  return past - first > most ? first + (place % (past - first - most + 1)) : first;
}

/** Each pair of touching circles, once, in batches whose memory is linear in the count. */
export class Pairs {
  /** Two places for each pair of the batch, up to `end`. */
  places = new Int32Array(256);
  end = 0;
  readonly #cells: Cells;
  readonly #mostTried: number;

  /** With `mostTried`, a circle tries only so many in three cells: a stack then takes linear time. */
  constructor(cells: Cells, mostTried = 0x3fff_ffff) {
    this.#cells = cells;
    this.#mostTried = mostTried;
  }

  /** Finds them afresh, and calls `read` for each batch. It packs the cells, which must be sorted. */
  find(read: (batch: Pairs) => void): void {
    this.#cells.pack();
    const { circles, starts, cells, indices, side, count, cellSize } = this.#cells;
    this.end = 0;
    for (let place = 0; place < count; place++) {
      if (this.end > 2 * BATCH_PER_CIRCLE * count) {
        read(this);
        this.end = 0;
      }
      if (this.places.length < this.end + 2 * count) this.#grow(count);
      // Two that are no wider than a cell touch only from neighbouring cells, so each looks only onward.
      const cell = cells[indices[place]!]!;
      const below = cell + side - 1;
      if (2 * circles[place * STRIDE + RADIUS]! > cellSize) this.#pairLarge(place);
      else if (below + 3 > side * side) this.#pairRoundTheRing(place, cell);
      else this.#pairSmall(place, place + 1, starts[cell + 2]!, starts[below]!, starts[below + 3]!);
    }
    read(this);
  }

  /** Pairs a small circle with the small ones in two runs of places. */
  #pairSmall(place: number, first: number, past: number, second: number, secondPast: number): void {
    const { circles, cellSize } = this.#cells;
    const { places } = this;
    const x = circles[place * STRIDE + X]!;
    const y = circles[place * STRIDE + Y]!;
    const radius = circles[place * STRIDE + RADIUS]!;
    const largest = cellSize / 2;
    const most = this.#mostTried;
    if (past - first > most) past = first + most;
    if (secondPast - second > most) {
      second = windowStart(place, second, secondPast, most);
      secondPast = second + most;
    }
    const gap = second - past;
    let { end } = this;
    // Branchless: in a crowd, the end of the first run and the test for touching both mispredict.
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
    const { circles, runs, square, cellSize } = this.#cells;
    const radius = circles[place * STRIDE + RADIUS]!;
    square.x = circles[place * STRIDE + X]!;
    square.y = circles[place * STRIDE + Y]!;
    square.reach = 2 * radius;
    const most = this.#mostTried * Math.ceil((2 * square.reach) / (3 * cellSize));
    for (let run = 0, runsEnd = this.#cells.findRuns(); run < runsEnd; run += 2) {
      const first = windowStart(place, runs[run]!, runs[run + 1]!, most);
      for (
        let other = first, past = Math.min(runs[run + 1]!, first + most);
        other < past;
        other++
      ) {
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
