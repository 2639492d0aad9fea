import { type Cell, createPen, readPixels } from './kit/cell.ts';
import { css, INK, WHITE } from './kit/color.ts';
import { type Shape, shape, trace } from './kit/shape.ts';

const OUTLINE = 1.5;

/** The white shapes of each elite badge, 18 units across. A shape inside another is a hole. */
export const BADGES = {
  swift: [shape('7.6 0, 2 6.4, -1.6 6.4, 3.4 0'), shape('0.6 0, -4.4 6.4, -7.8 6.4, -3.4 0')],
  warded: [
    shape('0 -7.6, 6.4 -5.4, ~6.8 4, 0 7.8, ~-6.8 4, -6.4 -5.4'),
    shape('0 -4.8, 4 -3.4, ~4 2.4, 0 5'),
  ],
  volatile: [
    shape(
      '0.6 -7.8, 2 -3, 6.6 -5.4, 4 -0.8, 7.8 1.6, 3.2 2.6, 4 7.2, 0 4, -3.6 7.4, -3.4 2.6, -7.8 1.8, -4 -1, -6 -5.6, -1.8 -3.2',
    ),
  ],
  regenerating: [shape('7.2 0, 7.2 2.4, 2.4 2.4, 2.4 7.2, -2.4 7.2, -2.4 2.4, -7.2 2.4, -7.2 0')],
  commander: [
    shape('-7.6 -5, -3.4 -1.4, 0 -7, 3.4 -1.4, 7.6 -5, 6 2.8, -6 2.8'),
    shape('-6 4.2, 6 4.2, 6 6.4, -6 6.4'),
  ],
  barbed: [
    shape(
      '5.4 -7.6, 5.4 2, ~5.4 7.8, -0.4 7.8, ~-6.4 7.8, -6.4 1, -5.6 -4.6, -0.8 1.4, -3.4 1, ~-3.4 4.8, -0.4 4.8, ~2.4 4.8, 2.4 2, 2.4 -3, -0.4 -3.6, 2.4 -7.6',
    ),
  ],
} satisfies Record<string, readonly Shape[]>;

/** One of `BADGES` in white, to be tinted, with a dark outline. */
export function paintBadge(cell: Cell, shapes: readonly Shape[]): ImageData {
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
