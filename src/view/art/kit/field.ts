import { clamp, smoothstepRange } from '../../../engine/index.ts';
import { mixColor } from '../../color.ts';
import type { Cell } from './cell.ts';
import { channels } from './color.ts';
import { cloudTile, tileIndex } from './noise.ts';

/** The colours of a light, evenly spaced from its faintest to its hottest. */
export type Palette = readonly number[];

const SHADES = 256;
/** A light is opaque from this share of its full heat up. */
const OPAQUE_FROM = 0.6;

let sharedNoise: Float32Array | undefined;

/** Smooth noise, about -1 to 1, with features about a quarter of a unit across. Repeats every 2. */
export function flicker(x: number, y: number): number {
  const tile = (sharedNoise ??= cloudTile(71, [
    [8, 0.8],
    [16, 0.45],
    [32, 0.22],
    [64, 0.08],
  ]));
  const column = Math.floor(x * 128);
  const row = Math.floor(y * 128);
  const across = x * 128 - column;
  const down = y * 128 - row;
  const above =
    tile[tileIndex(column, row)]! * (1 - across) + tile[tileIndex(column + 1, row)]! * across;
  const below =
    tile[tileIndex(column, row + 1)]! * (1 - across) +
    tile[tileIndex(column + 1, row + 1)]! * across;
  return above + (below - above) * down;
}

/** A value at each position and its distance from the pivot, all in shares of a reach. */
type Field = (x: number, y: number, radius: number) => number;

/** Visits every pixel in order, with its position and its distance in shares of `reach`. */
export function eachPixel(
  { width, height, density }: Cell,
  reach: number,
  visit: (pixel: number, x: number, y: number, radius: number) => void,
): void {
  for (let row = 0; row < height; row++) {
    const y = (row + 0.5 - height / 2) / (density * reach);
    for (let column = 0; column < width; column++) {
      const x = (column + 0.5 - width / 2) / (density * reach);
      visit(row * width + column, x, y, Math.sqrt(x * x + y * y));
    }
  }
}

/** A round light, `reach` in radius, coloured by its heat from 0 to 1. */
export function paintField(cell: Cell, reach: number, palette: Palette, heat: Field): ImageData {
  const image = new ImageData(cell.width, cell.height);
  const texels = new Uint32Array(image.data.buffer);
  const shades = shadesOf(palette);
  eachPixel(cell, reach, (pixel, x, y, radius) => {
    if (radius >= 1) return;
    const level = clamp(heat(x, y, radius), 0, 1) * smoothstepRange(1, 0.93, radius);
    texels[pixel] = shades[Math.round(level * (SHADES - 1))]!;
  });
  return image;
}

/** A white disc, `reach` in radius, with an opacity from 0 to 1. */
export function paintWhite(cell: Cell, reach: number, opacity: Field): ImageData {
  const image = new ImageData(cell.width, cell.height);
  const data = image.data.fill(255);
  eachPixel(cell, reach, (pixel, x, y, radius) => {
    data[pixel * 4 + 3] = radius < 1 ? 255 * opacity(x, y, radius) : 0;
  });
  return image;
}

function shadesOf(palette: Palette): Uint32Array {
  const bytes = new Uint8ClampedArray(SHADES * 4);
  for (let shade = 0; shade < SHADES; shade++) {
    const position = (shade / SHADES) * (palette.length - 1);
    const below = Math.floor(position);
    bytes.set(
      channels(mixColor(palette[below]!, palette[below + 1]!, position - below)),
      shade * 4,
    );
    bytes[shade * 4 + 3] = (255 * shade) / SHADES / OPAQUE_FROM;
  }
  return new Uint32Array(bytes.buffer);
}
