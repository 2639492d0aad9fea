import type { Cell } from '../kit/cell.ts';
import { flicker } from '../kit/field.ts';
import { seeded } from '../kit/noise.ts';
import { saturate, smoothstep } from '../kit/ramp.ts';
import { polar, type Shape } from '../kit/shape.ts';

const RADIUS = 30;
const SLABS = 15;
/** The golden angle, in degrees, which spreads the slabs evenly without rows. */
const SLAB_TURN = 137.5;

/** A molten rock, 60 units across: slabs of dark crust adrift on magma, hottest towards +x. */
export function paintMeteor({ width, height, density }: Cell): ImageData {
  const image = new ImageData(width, height);
  const { data } = image;
  const random = seeded(9);
  const slabs = Array.from({ length: SLABS }, (_, index) =>
    polar(0.9 * Math.sqrt((index + 0.5) / SLABS), index * SLAB_TURN + random() * 30),
  );
  for (let row = 0; row < height; row++) {
    const y = (row + 0.5 - height / 2) / (density * RADIUS);
    for (let column = 0; column < width; column++) {
      const x = (column + 0.5 - width / 2) / (density * RADIUS);
      const radius = Math.sqrt(x * x + y * y);
      if (radius > 1.03) continue;
      const warp = flicker(x * 0.7, y * 0.7);
      const gap = gapBetween(slabs, x + 0.05 * warp, y + 0.05 * flicker(y * 0.7 + 1, x * 0.7));
      const depth =
        0.87 + 0.06 * flicker(x * 0.3, y * 0.3) + 0.09 * smoothstep(0, 0.2, gap) - radius;
      const grain = flicker(x * 1.4, y * 1.4) - flicker(x * 1.4 + 0.03, y * 1.4 - 0.03);
      const stone =
        (0.45 + 0.55 * smoothstep(0.04, 0.2, gap)) *
        (1 - 0.5 * radius * radius - 0.3 * y) *
        (1 + 0.8 * grain);
      const crack = 0.07 + 0.035 * x + 0.03 * warp;
      const heat = saturate(
        smoothstep(crack, 0, gap) * (0.62 + 0.25 * x) +
          0.2 * smoothstep(crack * 3, 0, gap) +
          0.7 * smoothstep(0.2, 0, depth) * saturate(x + 0.25),
      );
      const p = (row * width + column) * 4;
      data[p] = 84 * stone + 380 * heat;
      data[p + 1] = 68 * stone + heat * (110 + 120 * heat);
      data[p + 2] = 70 * stone * (1 - heat) + 130 * heat * heat * heat;
      data[p + 3] = 255 * (depth * RADIUS * density + 0.5);
    }
  }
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
