import { type Cell, createPen, readPixels } from './cell.ts';
import { css, INK, WHITE } from './color.ts';
import { type Shape, trace } from './shape.ts';

/** Width of the dark line round a sign, in world units. */
const OUTLINE = 1.5;

/** Flat white shapes with a dark outline, to be tinted. A shape inside another is a hole. */
export function paintSign(cell: Cell, shapes: readonly Shape[]): ImageData {
  const pen = createPen(cell);
  const path = trace(shapes);
  pen.lineWidth = OUTLINE * 2;
  pen.strokeStyle = pen.fillStyle = css(INK);
  pen.stroke(path);
  pen.fill(path);
  pen.fillStyle = css(WHITE);
  pen.fill(path, 'evenodd');
  return readPixels(pen);
}
