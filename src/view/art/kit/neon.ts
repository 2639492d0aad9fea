import { type Cell, createPen, readPixels } from './cell.ts';
import { paintStrip } from './glow.ts';
import { type Part, pointsOf, trace } from './shape.ts';

/** Glowing lines and nothing else, for additive use. */
export function neon(cell: Cell, color: number, width: number, lines: readonly Part[]): ImageData {
  const pen = createPen(cell);
  paintStrip(pen, trace(lines.map(pointsOf), 'open'), width, color);
  return readPixels(pen);
}
