import { clamp, smoothstepRange } from '../../../engine/index.ts';
import { channels } from './color.ts';
import type { Relief } from './relief.ts';

// Craft turn freely, so their light stands high: no heading may look lit from the wrong side.
const KEY = { x: 0.34, y: -0.4, z: 0.85 };
const HIGHLIGHT = { x: 0.26, y: -0.36, z: 0.896 };

/** Shades flat paint in place by its relief. Rims and reflections take the signature colour. */
export function applyLighting(
  { data, width, height }: ImageData,
  relief: Relief,
  signature: number,
): void {
  const [red, green, blue] = channels(signature);
  for (let row = 0; row < height; row++) {
    const start = relief.rowStart(row);
    const side = relief.rowSign(row);
    for (let column = 0; column < width; column++) {
      const p = (row * width + column) * 4;
      if (data[p + 3] === 0) continue;
      const i = start + column;
      const slopeX = relief.slopeX[i]!;
      const slopeY = relief.slopeY[i]! * side;
      const z = 1 / Math.sqrt(1 + slopeX * slopeX + slopeY * slopeY);
      const key = clamp((slopeX * KEY.x + slopeY * KEY.y + KEY.z) * z, 0, 1);
      const facing = (slopeX * HIGHLIGHT.x + slopeY * HIGHLIGHT.y + HIGHLIGHT.z) * z;
      const rim = relief.rim[i]!;
      const open = 1 - relief.shadow[i]!;
      const gloss = relief.gloss[i]! * open;
      const diffuse = open * (1 - rim);
      const glint =
        gloss *
          (36 * smoothstepRange(0.84, 1, facing) + 50 * smoothstepRange(0.965, 0.985, facing)) +
        50 * rim * rim * key * open;
      const tint =
        rim * (0.5 + 0.5 * open) * (0.95 + 0.15 * key) +
        0.24 * gloss * smoothstepRange(0.5, 0, key) * (1 - rim);
      data[p] = data[p]! * (0.3 + 0.7 * key) * diffuse + glint + red * tint;
      data[p + 1] = data[p + 1]! * (0.36 + 0.64 * key) * diffuse + glint + green * tint;
      data[p + 2] = data[p + 2]! * (0.5 + 0.5 * key) * diffuse + glint + blue * tint;
    }
  }
}
