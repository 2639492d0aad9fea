import { type Cells, RADIUS, type Square, STRIDE, X, Y } from './cells.ts';

const around: Square = { x: 0, y: 0, reach: 0 };

/** Each pair of touching circles, once. */
export class Pairs {
  /** Two places for each pair, up to `end`. */
  places = new Int32Array(256);
  end = 0;

  /** Finds them afresh among sorted cells. */
  find(cells: Cells): void {
    const { circles, count, cellSize } = cells;
    this.end = 0;
    for (let place = 0; place < count; place++) {
      if (this.places.length < this.end + 2 * count) this.#grow(count);
      if (2 * circles[place * STRIDE + RADIUS]! <= cellSize) this.#pairSmall(cells, place);
      else this.#pairLarge(cells, place);
    }
  }

  /** Two circles no wider than a cell touch only from neighbouring cells, so each need only look onward. */
  #pairSmall(cells: Cells, place: number): void {
    const { circles, runs } = cells;
    const { places } = this;
    const cell = cells.cells[cells.indices[place]!]!;
    const runsEnd = cells.addRun(cells.addRun(0, cell, 2), cell + cells.side - 1, 3);
    runs[0] = place + 1;

    const x = circles[place * STRIDE + X]!;
    const y = circles[place * STRIDE + Y]!;
    const radius = circles[place * STRIDE + RADIUS]!;
    const largest = cells.cellSize / 2;
    let { end } = this;
    for (let run = 0; run < runsEnd; run += 2) {
      for (let other = runs[run]!, last = runs[run + 1]!; other < last; other++) {
        const dx = circles[other * STRIDE + X]! - x;
        const dy = circles[other * STRIDE + Y]! - y;
        const otherRadius = circles[other * STRIDE + RADIUS]!;
        const reach = radius + otherRadius;
        // Written whether or not they touch, which in a crowd no branch could predict.
        places[end] = place;
        places[end + 1] = other;
        end += 2 * (+(dx * dx + dy * dy <= reach * reach) & +(otherRadius <= largest));
      }
    }
    this.end = end;
  }

  /** The larger of a pair finds the smaller, so its own diameter is as far as it need look. */
  #pairLarge(cells: Cells, place: number): void {
    const { circles, runs } = cells;
    const radius = circles[place * STRIDE + RADIUS]!;
    around.x = circles[place * STRIDE + X]!;
    around.y = circles[place * STRIDE + Y]!;
    around.reach = 2 * radius;
    for (let run = 0, runsEnd = cells.findRuns(around); run < runsEnd; run += 2) {
      for (let other = runs[run]!, last = runs[run + 1]!; other < last; other++) {
        const dx = circles[other * STRIDE + X]! - around.x;
        const dy = circles[other * STRIDE + Y]! - around.y;
        const otherRadius = circles[other * STRIDE + RADIUS]!;
        const reach = radius + otherRadius;
        if (otherRadius > radius || (otherRadius === radius && other <= place)) continue;
        if (!(dx * dx + dy * dy <= reach * reach)) continue;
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
