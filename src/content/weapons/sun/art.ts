import { smoothstepRange, SPRITE_TARGETS } from '../../../engine/index.ts';
import type { Cell } from '../../../view/art/kit/cell.ts';
import { flicker, paintField } from '../../../view/art/kit/field.ts';
import { polar } from '../../../view/art/kit/shape.ts';
import { sprite } from '../../../view/art/recipe.ts';

/** A small star with looping prominences, 96 units across, for additive use. */
function paintSun(cell: Cell): ImageData {
  const loops = [
    [10, 0.2],
    [24, 0.12],
    [128, 0.27],
    [138, 0.17],
    [250, 0.16],
  ].map(([bearing, size]) => ({ ...polar(0.53, bearing!), size: size! }));
  return paintField(cell, 48, [0xd85a08, 0xff9a1c, 0xffd65a, 0xfffbe6], (x, y, radius) => {
    const grain = flicker(x * 2.2, y * 2.2);
    const face = smoothstepRange(0.52, 0.49, radius);
    const rays = flicker((x / radius) * 0.9, (y / radius) * 0.9);
    let flare = smoothstepRange(0.9 + 0.2 * rays, 0.35, radius) * 0.62;
    for (const loop of loops) {
      const offset = Math.sqrt((x - loop.x) ** 2 + (y - loop.y) ** 2) - loop.size + 0.025 * grain;
      flare += (0.42 + 0.2 * rays) / (1 + (offset * 30) ** 2);
    }
    return face * (1 - 1.2 * radius * radius + 0.14 * grain) + (1 - face) * flare * 0.8;
  });
}

export const sprites = {
  sun: sprite(98, 98, paintSun, SPRITE_TARGETS.soft),
};
