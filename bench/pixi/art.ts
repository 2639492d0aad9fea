// The images that our own configs name. Each has a colour and an outline of its own, so that a wrong
// image or a wrong turn changes the figures.

import { PNG } from 'pngjs';
import { BACKGROUND } from './measure.ts';

type Paint = (x: number, y: number) => number[];

/** Pixi aliases a small image into a few full pixels, which must not clip when added to the grey. */
const DIM = 1 - BACKGROUND / 255;

function paint(width: number, height: number, colorAt: Paint): Buffer {
  const png = new PNG({ width, height });
  for (let i = 0; i < width * height; i++) {
    const [x, y] = [((i % width) + 0.5) / width, (Math.floor(i / width) + 0.5) / height];
    const color = colorAt(2 * x - 1, 2 * y - 1).map((value, c) => (c < 3 ? value * DIM : value));
    png.data.set(color, 4 * i);
  }
  return PNG.sync.write(png);
}

/** PNG files, by name. */
export function paintArt(): Record<string, Buffer> {
  return {
    puff: paint(32, 32, (x, y) => [255, 255, 255, 255 * Math.max(0, 1 - x * x - y * y)]),
    dart: paint(64, 16, (x, y) => [255, 160 + 90 * x, 90, Math.abs(y) < (1 - x) / 2 ? 255 : 0]),
    tile: paint(20, 28, (x, y) => [70, 170, 255, Math.max(x * x, y * y) < 0.8 ? 230 : 0]),
    hoop: paint(40, 40, (x, y) => [
      110,
      255,
      120,
      Math.abs(Math.hypot(x, y) - 0.7) < 0.25 ? 255 : 0,
    ]),
  };
}
