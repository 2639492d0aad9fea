import { smoothstepRange, SPRITE_TARGETS } from '../../../engine/index.ts';
import { type Cell, createPen, readPixels } from '../../../view/art/kit/cell.ts';
import { WHITE } from '../../../view/art/kit/color.ts';
import { flicker, paintField } from '../../../view/art/kit/field.ts';
import { paintRadial } from '../../../view/art/kit/glow.ts';
import { PIVOT } from '../../../view/art/kit/shape.ts';
import { sprite } from '../../../view/art/recipe.ts';

/** A black hole in a bright accretion ring, 90 units across. It is solid, not a light. */
function paintSingularity(cell: Cell): ImageData {
  const pen = createPen(cell);
  const glow = paintField(cell, 45, [0x3a1c9c, 0x7a48ff, 0xd0a4ff, WHITE], (x, y, radius) => {
    const around = Math.atan2(y, x) / Math.PI;
    const streaks = flicker(around + radius * 1.6, radius * 3.6);
    const ring = 1 / (1 + ((radius - 0.4) * 26) ** 2);
    return ring * 0.6 + smoothstepRange(1.05, 0.35, radius) * (0.62 + 0.36 * streaks + 0.2 * y);
  });
  pen.putImageData(glow, 0, 0);
  paintRadial(pen, PIVOT, 17.6, [
    [0.78, 0, 1],
    [0.93, 0x1c0c48, 1],
    [1, 0x7a48ff, 0],
  ]);
  return readPixels(pen);
}

export const sprites = {
  singularity: sprite(92, 92, paintSingularity, SPRITE_TARGETS.soft),
};
