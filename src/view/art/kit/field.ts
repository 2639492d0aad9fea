import type { Cell } from './cell.ts';
import { channels, mix } from './color.ts';
import { cloudTile, tileIndex } from './noise.ts';
import { saturate, smoothstep } from './ramp.ts';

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

/** A light whose heat, 0 to 1, is a function of position and distance, in shares of `reach`. */
export function paintField(
  { width, height, density }: Cell,
  reach: number,
  palette: Palette,
  heat: (x: number, y: number, radius: number) => number,
): ImageData {
  const image = new ImageData(width, height);
  const texels = new Uint32Array(image.data.buffer);
  const shades = shadesOf(palette);
  for (let row = 0; row < height; row++) {
    const y = (row + 0.5 - height / 2) / (density * reach);
    for (let column = 0; column < width; column++) {
      const x = (column + 0.5 - width / 2) / (density * reach);
      const radius = Math.sqrt(x * x + y * y);
      if (radius >= 1) continue;
      const level = saturate(heat(x, y, radius)) * smoothstep(1, 0.93, radius);
      texels[row * width + column] = shades[Math.round(level * (SHADES - 1))]!;
    }
  }
  return image;
}

function shadesOf(palette: Palette): Uint32Array {
  const bytes = new Uint8ClampedArray(SHADES * 4);
  for (let shade = 0; shade < SHADES; shade++) {
    const position = (shade / SHADES) * (palette.length - 1);
    const below = Math.floor(position);
    bytes.set(channels(mix(palette[below]!, palette[below + 1]!, position - below)), shade * 4);
    bytes[shade * 4 + 3] = (255 * shade) / SHADES / OPAQUE_FROM;
  }
  return new Uint32Array(bytes.buffer);
}
