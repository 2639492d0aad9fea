import { smoothstepRange, SPRITE_TARGETS } from '../../../engine/index.ts';
import { type Cell, createPen, readPixels } from '../../../view/art/kit/cell.ts';
import { flicker, paintField } from '../../../view/art/kit/field.ts';
import { paintLightning } from '../../../view/art/kit/glow.ts';
import { seeded } from '../../../view/art/kit/noise.ts';
import { sprite } from '../../../view/art/recipe.ts';

/** A swirl of thunder cloud with lightning in it, 120 units across, for additive use. */
function paintStorm(cell: Cell): ImageData {
  const pen = createPen(cell);
  const cloud = paintField(cell, 60, [0x2c3c9c, 0x5470d8, 0xa0bcff, 0xeaf4ff], (x, y, radius) => {
    const billow = flicker(x * 1.1, y * 1.1);
    const arms = 0.5 + 0.5 * Math.sin(5 * Math.atan2(y, x) + 19 * radius + 1.3 * billow);
    const body =
      smoothstepRange(1, 0.5, radius + 0.1 * billow) * smoothstepRange(0.06, 0.24, radius);
    return body * (0.24 + arms * (0.3 + 0.26 * Math.abs(billow)) * (1.3 - radius * 0.6));
  });
  pen.putImageData(cloud, 0, 0);
  const random = seeded(8);
  for (const bearing of [20, 95, 190, 250, 320])
    paintLightning(pen, random, bearing, [10, 50], -80);
  return readPixels(pen);
}

export const sprites = {
  storm: sprite(122, 122, paintStorm, SPRITE_TARGETS.cloud),
};
