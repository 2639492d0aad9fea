import { smoothstepRange } from '../../../engine/index.ts';
import type { Cell } from '../../../view/art/kit/cell.ts';
import { paintField } from '../../../view/art/kit/field.ts';
import { sprite } from '../../../view/art/recipe.ts';

/** A green-gold fire spirit with two eyes and a curling tail, 26 units long, for additive use. */
function paintWisp(cell: Cell): ImageData {
  return paintField(cell, 13, [0x1cb84e, 0x7cf03c, 0xe6f25a, 0xfffbd8], (x, y) => {
    const tail = smoothstepRange(0.4, -0.9, x);
    const across = y - 0.2 * tail * Math.sin(x * 7);
    const head = smoothstepRange(0.58, 0.1, Math.hypot(x - 0.4, y));
    const trail =
      smoothstepRange(0.44 - 0.36 * tail, 0, Math.abs(across)) *
      smoothstepRange(0.5, 0.1, x) *
      (0.85 - 0.4 * tail);
    const arms =
      smoothstepRange(0.13, 0, Math.abs(Math.abs(across) - 0.5 + 0.9 * (x + 0.15) ** 2)) *
      smoothstepRange(-0.55, 0.2, x) *
      smoothstepRange(0.55, 0.2, x);
    const eye = smoothstepRange(0.06, 0.12, Math.hypot((x - 0.52) * 0.75, Math.abs(y) - 0.15));
    return (1.15 * head + trail * (1 - head) + 0.5 * arms) * (0.15 + 0.85 * eye);
  });
}

export const sprites = {
  wisp: sprite(28, 21, paintWisp),
};
