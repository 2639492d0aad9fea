import { type Cell, createPen, readPixels } from '../../../view/art/kit/cell.ts';
import { css, WHITE } from '../../../view/art/kit/color.ts';
import { bearings } from '../../../view/art/kit/figures.ts';
import { paintRadial, paintStrip } from '../../../view/art/kit/glow.ts';
import { polar, shape, trace } from '../../../view/art/kit/shape.ts';
import { sprite } from '../../../view/art/recipe.ts';
import { mixColor } from '../../../view/color.ts';
import { shoal } from './rules.ts';

/** The glassy bell of a jellyfish, 60 units across, which swims toward +x. */
function paintJellyfish(cell: Cell): ImageData {
  const { color } = shoal;
  const pen = createPen(cell);
  const bell = trace([
    shape('25 0, ~24 25, -6 29, ~-14 30, -13 24, ~-20 21, -15 15, ~-22 10, -16 5, ~-19 3, -19 0'),
  ]);
  pen.save();
  pen.clip(bell);
  paintRadial(pen, { x: -8, y: 0 }, 36, [
    [0, 0x1c1c6c, 0.8],
    [0.55, mixColor(0x102860, color, 0.25), 0.75],
    [0.85, color, 0.7],
    [1, WHITE, 0.8],
  ]);
  pen.lineWidth = 0.6;
  pen.strokeStyle = css(color, 0.55);
  for (const y of [-24, -15, -5, 5, 15, 24])
    pen.stroke(trace([shape(`23 ${y / 8}, ~12 ${y}, -16 ${y}`)], 'open'));
  for (const bearing of bearings(4, 45)) {
    const { x, y } = polar(6.4, bearing);
    paintRadial(pen, { x: x + 3, y }, 6, [
      [0.2, 0xe8a0ff, 0.1],
      [0.6, 0xf0c8ff, 0.9],
      [1, 0xb070ff, 0],
    ]);
  }
  pen.restore();
  paintStrip(pen, bell, 0.8, color);
  paintStrip(pen, trace([shape('19 -8, ~16 -18, 6 -22')], 'open'), 1, WHITE);
  return readPixels(pen);
}

export const sprites = {
  jellyfish: sprite(56, 66, paintJellyfish),
};
