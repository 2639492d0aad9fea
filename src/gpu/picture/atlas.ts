import type { Size } from './targets.ts';

/** RGBA bytes, row by row from the top. An `ImageData` is one. */
export interface Pixels extends Size {
  data: Uint8ClampedArray<ArrayBuffer> | Uint8Array<ArrayBuffer>;
}

/** Regions stay apart down to the last level if they lie on a grid of 8 pixels, 8 apart. */
const MIP_LEVELS = 4;

function premultiplied({ width, height, data }: Pixels): Pixels {
  const result = new Uint8Array(data.length);
  for (let at = 0; at < data.length; at += 4) {
    const alpha = data[at + 3]!;
    if (alpha === 0) continue;
    for (let channel = 0; channel < 3; channel++)
      result[at + channel] = (data[at + channel]! * alpha + 127) / 255;
    result[at + 3] = alpha;
  }
  return { width, height, data: result };
}

function halved({ width: fullWidth, height: fullHeight, data }: Pixels): Pixels {
  const width = fullWidth >> 1;
  const height = fullHeight >> 1;
  const stride = fullWidth * 4;
  const result = new Uint8Array(width * height * 4);
  for (let y = 0, to = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      for (let from = 2 * y * stride + 8 * x, end = from + 4; from < end; from++) {
        result[to++] =
          (data[from]! + data[from + 4]! + data[from + stride]! + data[from + stride + 4]! + 2) >>
          2;
      }
    }
  }
  return { width, height, data: result };
}

/** A straight-alpha image as premultiplied mip levels. Made here, so both back ends get the same. */
export function atlasLevels(image: Pixels): Pixels[] {
  const levels = [premultiplied(image)];
  while (levels.length < MIP_LEVELS && Math.min(image.width, image.height) >> levels.length > 0) {
    levels.push(halved(levels.at(-1)!));
  }
  return levels;
}
