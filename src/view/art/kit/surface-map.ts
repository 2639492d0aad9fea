import type { Relief } from './relief.ts';

/** The sprite with its opaque surface map below it: normal x, y in R, G and bare metal in B. */
export function appendSurfaceMap(sprite: ImageData, relief: Relief): ImageData {
  const { width, height } = sprite;
  const stack = new ImageData(width, height * 2);
  const { data } = stack;
  data.set(sprite.data);
  for (let row = 0; row < height; row++) {
    const start = relief.rowStart(row);
    const side = relief.rowSign(row);
    for (let column = 0; column < width; column++) {
      const p = ((height + row) * width + column) * 4;
      const slopeX = relief.slopeX[start + column]!;
      const slopeY = relief.slopeY[start + column]! * side;
      const z = 1 / Math.sqrt(1 + slopeX * slopeX + slopeY * slopeY);
      data[p] = 127.5 * (1 + slopeX * z);
      data[p + 1] = 127.5 * (1 + slopeY * z);
      data[p + 2] = 255 * relief.metal[start + column]!;
      data[p + 3] = 255;
    }
  }
  return stack;
}
