import { smoothstepRange, SPRITE_TARGETS } from '../../../engine/index.ts';
import type { Cell } from '../../../view/art/kit/cell.ts';
import { flicker, paintField, type Palette } from '../../../view/art/kit/field.ts';
import { sprite } from '../../../view/art/recipe.ts';

const FIRE: Palette = [0xd8500a, 0xff8a1a, 0xffc846, 0xfff6d8];

/** A ragged tongue of fire, 48 units long with its head at +x, for additive use. */
function paintFlame(cell: Cell): ImageData {
  return paintField(cell, 24, FIRE, (x, y) => {
    const tail = smoothstepRange(0.8, -0.8, x);
    const across = y + 0.16 * tail * flicker(x * 0.5, y * 0.6 + 0.7);
    const body = 1 - Math.hypot((x - 0.45) / (x > 0.45 ? 0.5 : 1.45), across / 0.5);
    return (
      body * 1.35 +
      (0.12 + 0.6 * tail) * flicker(x * 0.3, across * 1.5) * smoothstepRange(-0.25, 0.15, body)
    );
  });
}

export const sprites = {
  flame: sprite(50, 34, paintFlame, SPRITE_TARGETS.soft),
};
