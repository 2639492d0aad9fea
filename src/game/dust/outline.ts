// The geometry of a closed path. Its last point joins its first.

import { along, cos, type Point, sin, TAU } from '../../engine/index.ts';
import { WAVE_BEARINGS } from '../combat/waves.ts';
import { DUST_CELL, dustIndex } from './field.ts';

const CIRCLE_POINTS = 16;

/** Visits each cell whose middle the path encloses. */
export function forEachCellIn(
  path: readonly Point[],
  visit: (column: number, row: number) => void,
): void {
  const ys = path.map(({ y }) => y);
  const lastRow = dustIndex(Math.max(...ys));
  for (let row = dustIndex(Math.min(...ys)); row <= lastRow; row++) {
    const edges = crossingsAt(path, (row + 0.5) * DUST_CELL);
    for (let i = 0; i < edges.length; i += 2) {
      const past = Math.round(edges[i + 1]! / DUST_CELL);
      for (let column = Math.round(edges[i]! / DUST_CELL); column < past; column++)
        visit(column, row);
    }
  }
}

/** Each x at which the path crosses a height, from the left. */
function crossingsAt(path: readonly Point[], y: number): number[] {
  const xs: number[] = [];
  let from = path.at(-1)!;
  for (const to of path) {
    if (from.y > y !== to.y > y)
      xs.push(from.x + ((y - from.y) / (to.y - from.y)) * (to.x - from.x));
    from = to;
  }
  return xs.sort((a, b) => a - b);
}

/** How far the path reaches from a point inside it, along each of a wave's bearings. */
export function radiiOf(path: readonly Point[], middle: Point): number[] {
  return Array.from({ length: WAVE_BEARINGS }, (_, i) => {
    const outX = cos((TAU * i) / WAVE_BEARINGS);
    const outY = sin((TAU * i) / WAVE_BEARINGS);
    const turned = path.map(({ x, y }) => ({
      x: (x - middle.x) * outX + (y - middle.y) * outY,
      y: (y - middle.y) * outX - (x - middle.x) * outY,
    }));
    return Math.max(0, ...crossingsAt(turned, 0));
  });
}

/** A closed path round a point. */
export function circlePath(middle: Point, radius: number): Point[] {
  return Array.from({ length: CIRCLE_POINTS }, (_, i) =>
    along(middle, (TAU * i) / CIRCLE_POINTS, radius),
  );
}
