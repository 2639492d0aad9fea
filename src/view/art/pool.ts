import { createPen, readPixels } from './kit/cell.ts';
import { paintRadial } from './kit/glow.ts';
import { PIVOT } from './kit/shape.ts';
import { sprite } from './recipe.ts';

/** The radius of the pool, as it is baked. */
export const POOL_RADIUS = 30;

/** The pool of shade under an enemy: a soft, dark grey disc, which a tint turns to a deep shade of any colour. */
export const POOL_SPRITES = {
  pool: sprite(
    64,
    64,
    (cell) => {
      const pen = createPen(cell);
      paintRadial(pen, PIVOT, POOL_RADIUS, [
        [0, 0x383838, 0.95],
        [0.45, 0x1c1c1c, 0.9],
        [0.62, 0x121212, 0.68],
        [0.82, 0x0c0c0c, 0.2],
        [1, 0x080808, 0],
      ]);
      return readPixels(pen);
    },
    1,
  ),
};
