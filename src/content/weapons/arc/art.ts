import { SPRITE_TARGETS } from '../../../engine/index.ts';
import { type Cell, createPen, readPixels } from '../../../view/art/kit/cell.ts';
import { ARC_BLUE, WHITE } from '../../../view/art/kit/color.ts';
import { bearings } from '../../../view/art/kit/figures.ts';
import { paintLightning, paintRadial } from '../../../view/art/kit/glow.ts';
import { seeded } from '../../../view/art/kit/noise.ts';
import { PIVOT } from '../../../view/art/kit/shape.ts';
import { sprite } from '../../../view/art/recipe.ts';

/** A burst of forked blue-white sparks, 44 units across, for additive use. */
function paintArcNode(cell: Cell): ImageData {
  const pen = createPen(cell);
  const random = seeded(5);
  paintRadial(pen, PIVOT, 18, [
    [0, ARC_BLUE, 0.7],
    [1, ARC_BLUE, 0],
  ]);
  for (const bearing of bearings(7))
    paintLightning(pen, random, bearing, [2, 15 + random() * 6], 0);
  paintRadial(pen, PIVOT, 7, [
    [0.35, WHITE, 1],
    [1, ARC_BLUE, 0],
  ]);
  return readPixels(pen);
}

export const sprites = {
  arcNode: sprite(48, 48, paintArcNode, SPRITE_TARGETS.soft),
};
