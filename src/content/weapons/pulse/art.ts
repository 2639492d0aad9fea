import { smoothstepRange } from '../../../engine/index.ts';
import type { Cell } from '../../../view/art/kit/cell.ts';
import { PLAYER_CYAN, WHITE } from '../../../view/art/kit/color.ts';
import { paintField } from '../../../view/art/kit/field.ts';
import { sprite } from '../../../view/art/recipe.ts';

/** A cyan bolt with a white core and swept shock fins, 34 units long, for additive use. */
function paintPulseBolt(cell: Cell): ImageData {
  return paintField(cell, 18, [0x0a78e8, PLAYER_CYAN, 0xa8f4ff, WHITE], (x, y) => {
    const body = 1 - Math.hypot((x - 0.55) / (x > 0.55 ? 0.42 : 1.55), y / 0.24);
    const fins =
      smoothstepRange(0.13, 0, Math.abs(x - 0.78 + 7 * y * y)) *
      smoothstepRange(0.38, 0.1, Math.abs(y));
    return Math.max(0, body) * 1.5 + 0.6 * fins;
  });
}

export const sprites = {
  pulseBolt: sprite(37, 16, paintPulseBolt),
};
