import { type Cell, createPen, readPixels } from './cell.ts';
import { bearings } from './figures.ts';
import { paintStrip } from './glow.ts';
import { shape, type Shape, trace, turn } from './shape.ts';

/** Glowing lines and nothing else, for additive use. Each is a shape, or the text that `shape` reads. */
export function neon(
  cell: Cell,
  color: number,
  width: number,
  lines: readonly (Shape | string)[],
): ImageData {
  const pen = createPen(cell);
  const shapes = lines.map((each) => (typeof each === 'string' ? shape(each) : each));
  paintStrip(pen, trace(shapes, 'open'), width, color);
  return readPixels(pen);
}

/** A line repeated `count` times round the pivot. */
export function wheel(count: number, part: Shape | string): Shape[] {
  return bearings(count).map((bearing) =>
    turn(typeof part === 'string' ? shape(part) : part, bearing),
  );
}
