import { clamp, smoothstepRange, SPRITE_TARGETS } from '../../../engine/index.ts';
import type { Cell } from '../../../view/art/kit/cell.ts';
import { eachPixel, flicker } from '../../../view/art/kit/field.ts';
import { seeded } from '../../../view/art/kit/noise.ts';
import { polar, type Shape } from '../../../view/art/kit/shape.ts';
import { sprite } from '../../../view/art/recipe.ts';

const RADIUS = 30;
const SLABS = 15;
/** The golden angle, in degrees, which spreads the slabs evenly without rows. */
const SLAB_TURN = 137.5;

/** A molten rock, 60 units across: slabs of dark crust adrift on magma, hottest towards +x. */
function paintMeteor(cell: Cell): ImageData {
  const image = new ImageData(cell.width, cell.height);
  const { data } = image;
  const random = seeded(9);
  const slabs = Array.from({ length: SLABS }, (_, index) =>
    polar(0.9 * Math.sqrt((index + 0.5) / SLABS), index * SLAB_TURN + random() * 30),
  );
  eachPixel(cell, RADIUS, (pixel, x, y, radius) => {
    if (radius > 1.03) return;
    const warp = flicker(x * 0.7, y * 0.7);
    const gap = gapBetween(slabs, x + 0.05 * warp, y + 0.05 * flicker(y * 0.7 + 1, x * 0.7));
    const depth =
      0.87 + 0.06 * flicker(x * 0.3, y * 0.3) + 0.09 * smoothstepRange(0, 0.2, gap) - radius;
    const grain = flicker(x * 1.4, y * 1.4) - flicker(x * 1.4 + 0.03, y * 1.4 - 0.03);
    const stone =
      (0.45 + 0.55 * smoothstepRange(0.04, 0.2, gap)) *
      (1 - 0.5 * radius * radius - 0.3 * y) *
      (1 + 0.8 * grain);
    const crack = 0.07 + 0.035 * x + 0.03 * warp;
    const heat = clamp(
      smoothstepRange(crack, 0, gap) * (0.62 + 0.25 * x) +
        0.2 * smoothstepRange(crack * 3, 0, gap) +
        0.7 * smoothstepRange(0.2, 0, depth) * clamp(x + 0.25, 0, 1),
      0,
      1,
    );
    const p = pixel * 4;
    data[p] = 84 * stone + 380 * heat;
    data[p + 1] = 68 * stone + heat * (110 + 120 * heat);
    data[p + 2] = 70 * stone * (1 - heat) + 130 * heat * heat * heat;
    data[p + 3] = 255 * (depth * RADIUS * cell.density + 0.5);
  });
  return image;
}

/** How much nearer a point is to its own slab's centre than to the next: zero along a crack. */
function gapBetween(slabs: Shape, x: number, y: number): number {
  let first = Infinity;
  let second = Infinity;
  for (const slab of slabs) {
    const distance = (slab.x - x) ** 2 + (slab.y - y) ** 2;
    second = Math.min(second, Math.max(first, distance));
    first = Math.min(first, distance);
  }
  return Math.sqrt(second) - Math.sqrt(first);
}

export const sprites = {
  meteor: sprite(64, 64, paintMeteor, SPRITE_TARGETS.soft),
};
