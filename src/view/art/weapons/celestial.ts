import { smoothstepRange } from '../../../engine/core/math/index.ts';
import { type Cell, createPen, readPixels } from '../kit/cell.ts';
import { WHITE } from '../kit/color.ts';
import { flicker, paintField } from '../kit/field.ts';
import { paintRadial } from '../kit/glow.ts';
import { PIVOT, polar } from '../kit/shape.ts';

/** A black hole in a bright accretion ring, 90 units across. It is solid, not a light. */
export function paintSingularity(cell: Cell): ImageData {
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

/** A small star with looping prominences, 96 units across, for additive use. */
export function paintSun(cell: Cell): ImageData {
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
