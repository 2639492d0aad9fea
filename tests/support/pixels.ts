/** RGBA bytes, row by row from the top: an `ImageData`, or a decoded PNG. */
export interface Picture {
  width: number;
  height: number;
  data: ArrayLike<number>;
}

type Rgb = [number, number, number];

/** The colour of one pixel. */
export function rgbAt({ width, data }: Picture, x: number, y: number): Rgb {
  const at = 4 * (Math.floor(y) * width + Math.floor(x));
  return [data[at]!, data[at + 1]!, data[at + 2]!];
}

function* pixelsOf(picture: Picture): Generator<Rgb> {
  for (let y = 0; y < picture.height; y++)
    for (let x = 0; x < picture.width; x++) yield rgbAt(picture, x, y);
}

/** The mean of each channel, 0..255. */
export function meanRgb({ width, height, data }: Picture): Rgb {
  const sums: Rgb = [0, 0, 0];
  for (let at = 0; at < data.length; at += 4)
    for (let channel = 0; channel < 3; channel++) sums[channel]! += data[at + channel]!;
  return sums.map((sum) => sum / (width * height)) as Rgb;
}

/** How many pixels have a channel of at least `level`. */
export function countLit(picture: Picture, level: number): number {
  let count = 0;
  for (const rgb of pixelsOf(picture)) if (Math.max(...rgb) >= level) count++;
  return count;
}

/** The mean difference of a channel between two pictures, and the share of channels over 32 apart. */
export function difference(a: Picture, b: Picture): { mean: number; farShare: number } {
  let sum = 0;
  let far = 0;
  for (let at = 0; at < a.data.length; at++) {
    if (at % 4 === 3) continue;
    const gap = Math.abs(a.data[at]! - b.data[at]!);
    sum += gap;
    if (gap > 32) far++;
  }
  const channels = 3 * a.width * a.height;
  return { mean: sum / channels, farShare: far / channels };
}

/** How many of the six hues (red, yellow, green, cyan, blue, magenta) show vividly in a few pixels. */
export function countHues(picture: Picture): number {
  const pixels = [0, 0, 0, 0, 0, 0];
  for (const [r, g, b] of pixelsOf(picture)) {
    const most = Math.max(r, g, b);
    if (most < 60 || Math.min(r, g, b) > 0.6 * most) continue;
    const turns = Math.atan2(Math.sqrt(3) * (g - b), 2 * r - g - b) / (2 * Math.PI);
    pixels[(Math.round(6 * turns) + 6) % 6]!++;
  }
  return pixels.filter((count) => count >= 3).length;
}

/**
 * On each of 48 bearings from a point, the furthest or the nearest lit place of a picture that has `unit`
 * world units to a pixel. Places count from its middle. On a dark bearing it is the point itself.
 */
export function fireEdges(
  picture: Picture,
  unit: number,
  fromX: number,
  fromY: number,
  which: 'furthest' | 'nearest' = 'furthest',
): { x: number; y: number }[] {
  const { width, height } = picture;
  return Array.from({ length: 48 }, (_, i) => {
    const ray = Array.from({ length: 2 * width }, (_, step) => ({
      x: fromX + (step / 2) * unit * Math.cos((i * Math.PI) / 24),
      y: fromY + (step / 2) * unit * Math.sin((i * Math.PI) / 24),
    })).filter(
      ({ x, y }) =>
        Math.abs(x) < (unit * width) / 2 &&
        Math.abs(y) < (unit * height) / 2 &&
        rgbAt(picture, x / unit + width / 2, y / unit + height / 2)[0] > 60,
    );
    return ray.at(which === 'nearest' ? 0 : -1) ?? { x: fromX, y: fromY };
  });
}
