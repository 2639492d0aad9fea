import { clamp, smoothstepRange, SPRITE_TARGETS } from '../../../engine/index.ts';
import type { Cell } from '../../../view/art/kit/cell.ts';
import { flicker, paintField } from '../../../view/art/kit/field.ts';
import { sprite } from '../../../view/art/recipe.ts';

/** A patch of burning embers, 56 units across, for additive use. */
function paintCinder(cell: Cell): ImageData {
  return paintField(cell, 28, [0xf06808, 0xff9414, 0xffc440, 0xfff0c0], (x, y, radius) => {
    const lick = flicker(x * 0.55 + 1, y * 0.55);
    const tongues = flicker((x / radius) * 0.7 + 0.1 * lick, (y / radius) * 0.7 + radius * 0.25);
    const patch = smoothstepRange(0.95, 0.25, radius - 0.3 * tongues * radius);
    const veins = clamp(1 - Math.abs(flicker(x * 0.8, y * 0.8 + 0.4)) * 2, 0, 1);
    return patch * (0.42 + 0.14 * lick + 0.46 * veins * veins);
  });
}

export const sprites = {
  cinder: sprite(58, 58, paintCinder, SPRITE_TARGETS.soft),
};
