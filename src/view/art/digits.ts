import { type Cell, createPen, readPixels } from './kit/cell.ts';
import { css, INK, WHITE } from './kit/color.ts';
import { shape, trace } from './kit/shape.ts';
import { sprite, type SpriteRecipe } from './recipe.ts';

const STROKE = 2;
const OUTLINE = 1.2;

function paintDigit(cell: Cell, strokes: readonly string[]): ImageData {
  const pen = createPen(cell);
  const path = trace(strokes.map(shape), 'open');
  pen.lineWidth = STROKE + 2 * OUTLINE;
  pen.strokeStyle = css(INK);
  pen.stroke(path);
  pen.lineWidth = STROKE;
  pen.strokeStyle = css(WHITE);
  pen.stroke(path);
  return readPixels(pen);
}

function digit(...strokes: string[]): SpriteRecipe {
  return sprite(13, 18, (cell) => paintDigit(cell, strokes));
}

/** Chamfered digits from 0 to 9, 8 units wide and 12 tall. White, to be tinted. */
export const DIGIT_SPRITES = {
  digit0: digit('-1.5 -5, 1.5 -5, 3 -3.5, 3 3.5, 1.5 5, -1.5 5, -3 3.5, -3 -3.5, -1.5 -5'),
  digit1: digit('-2.2 -3, 0.6 -5, 0.6 5'),
  digit2: digit('-3 -3.5, -1.5 -5, 1.5 -5, 3 -3.5, 3 -1.5, -3 3, -3 5, 3 5'),
  digit3: digit('-3 -5, 3 -5, -0.4 -0.8, 1.5 -0.8, 3 0.7, 3 3.5, 1.5 5, -1.5 5, -3 3.8'),
  digit4: digit('1.8 5, 1.8 -5, 1 -5, -3.2 2.2, 3.2 2.2'),
  digit5: digit('2.8 -5, -2.6 -5, -2.8 -0.8, 1.5 -0.8, 3 0.7, 3 3.5, 1.5 5, -1.5 5, -3 3.8'),
  digit6: digit('2 -5, -0.8 -5, -3 -2.4, -3 3.5, -1.5 5, 1.5 5, 3 3.5, 3 0.7, 1.5 -0.8, -3 -0.8'),
  digit7: digit('-3 -5, 3 -5, -1.2 5'),
  digit8: digit(
    '-1.4 -0.4, -2.7 -1.7, -2.7 -3.7, -1.4 -5, 1.4 -5, 2.7 -3.7, 2.7 -1.7, 1.4 -0.4',
    '-1.5 -0.4, 1.5 -0.4, 3 1.1, 3 3.5, 1.5 5, -1.5 5, -3 3.5, -3 1.1, -1.5 -0.4',
  ),
  digit9: digit('-2 5, 0.8 5, 3 2.4, 3 -3.5, 1.5 -5, -1.5 -5, -3 -3.5, -3 -0.7, -1.5 0.8, 3 0.8'),
};
