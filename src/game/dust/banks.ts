// Round banks of dust, which things in the world spill and swallow.

import { magnitude, type Point } from '../../engine/index.ts';
import { burnCell, DUST_CELL, dustIn, dustIndex, fillCell } from './field.ts';

/** A cell with less dust than this is not worth taking. */
const WORTH_TAKING = 0.2;

function forEachCellNear(
  { x, y }: Point,
  radius: number,
  visit: (column: number, row: number) => void,
): void {
  for (let row = dustIndex(y - radius); row <= dustIndex(y + radius); row++)
    for (let column = dustIndex(x - radius); column <= dustIndex(x + radius); column++)
      if (magnitude((column + 0.5) * DUST_CELL - x, (row + 0.5) * DUST_CELL - y) <= radius)
        visit(column, row);
}

/** Fills a circle with thick dust. */
export function addDust(at: Point, radius: number): void {
  forEachCellNear(at, radius, fillCell);
}

/** Leaves a circle as a fire would. Returns the dust that was there, in full cells. */
export function takeDust(at: Point, radius: number): number {
  let taken = 0;
  forEachCellNear(at, radius, (column, row) => {
    const dust = dustIn(column, row);
    if (dust < WORTH_TAKING) return;
    taken += dust;
    burnCell(column, row);
  });
  return taken;
}
