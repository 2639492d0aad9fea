import { SPRITE_TARGETS } from '../../../engine/index.ts';
import { type Cell, createPen, readPixels } from '../../../view/art/kit/cell.ts';
import { arc, around } from '../../../view/art/kit/figures.ts';
import { paintRadial, paintStrip } from '../../../view/art/kit/glow.ts';
import { PIVOT, polar, type Shape, shape, trace } from '../../../view/art/kit/shape.ts';
import { sprite } from '../../../view/art/recipe.ts';

const PERIWINKLE = 0x9aa2ff;

/** A thin, ornate ring glyph, 96 units across, for additive use. */
function paintNovaSigil(cell: Cell): ImageData {
  const pen = createPen(cell);
  const draw = (lines: readonly Shape[], width: number): void =>
    paintStrip(pen, trace(lines, 'open'), width, PERIWINKLE);
  paintRadial(pen, PIVOT, 46, [
    [0.55, PERIWINKLE, 0],
    [0.92, PERIWINKLE, 0.16],
    [1, PERIWINKLE, 0],
  ]);
  draw(around(6, arc(43, 6, 54)), 1.3);
  draw(around(6, shape('47.4 0, 43 2.8, 38.6 0, 43 -2.8, 47.4 0.01')), 0.8);
  draw([arc(35, 0, 360)], 0.6);
  const runes = ['37.6 -1.4, 40.4 0, 37.6 1.4', '37.6 0, 40.4 0', '37.6 1.2, 40.4 1.2, 38.4 -1.2'];
  [14, 22, 30, 38, 46].forEach((bearing, index) =>
    draw(around(6, shape(runes[index % 3]!), bearing), 0.45),
  );
  draw(around(12, [polar(35, 0), polar(35, 90)]), 0.4);
  draw(around(6, arc(21.6, 8, 52)), 0.7);
  return readPixels(pen);
}

export const sprites = {
  novaSigil: sprite(100, 100, paintNovaSigil, SPRITE_TARGETS.soft),
};
