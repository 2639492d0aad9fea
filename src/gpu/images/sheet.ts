import { ATLAS_LEVELS } from '../frame/layout.ts';

/** A size in pixels. */
export interface Size {
  width: number;
  height: number;
}

/** RGBA bytes, row by row from the top. An `ImageData` is one. */
export interface Pixels extends Size {
  data: Uint8ClampedArray<ArrayBuffer> | Uint8Array<ArrayBuffer>;
}

/** What `setAtlas` takes: pixels in straight alpha, or a bitmap with the usual premultiplied alpha. */
export type AtlasImage = Pixels | ImageBitmap;

/** A rectangle of pixels. */
export interface Area extends Size {
  x: number;
  y: number;
}

/** The size of a sheet, and the areas of its levels, largest first. */
export interface Sheet extends Size {
  levels: Area[];
}

/**
 * Where an image and its successive halvings lie on one sheet: the smaller in a row along its longer
 * side, with a border of a pixel each. A sprite reads one level, which its vertices choose, so the
 * sampler has no mipmaps to look up for every pixel.
 */
export function layOutSheet({ width, height }: Size): Sheet {
  const isTall = height >= width;
  const levels = [{ x: 0, y: 0, width, height }];
  const across = Math.min(width, height) + 2;
  for (let along = 0, level = 1; level < ATLAS_LEVELS; level++) {
    const size = { width: Math.max(1, width >> level), height: Math.max(1, height >> level) };
    levels.push({ x: isTall ? across : along, y: isTall ? along : across, ...size });
    along += (isTall ? size.height : size.width) + 2;
  }
  return {
    width: Math.max(...levels.map((level) => level.x + level.width)),
    height: Math.max(...levels.map((level) => level.y + level.height)),
    levels,
  };
}

/** Copies an image into the middle of an area, and repeats its outermost pixels out to the area's edge. */
function premultiply(
  { width, height, data }: Pixels,
  sheet: Pixels,
  area: Area,
  margin: number,
): void {
  for (let y = 0; y < area.height; y++) {
    const row = width * Math.min(height - 1, Math.max(0, y - margin));
    for (let x = 0, to = 4 * ((area.y + y) * sheet.width + area.x); x < area.width; x++, to += 4) {
      const from = 4 * (row + Math.min(width - 1, Math.max(0, x - margin)));
      const alpha = data[from + 3]!;
      if (alpha === 0 && margin === 0) continue;
      for (let channel = 0; channel < 3; channel++)
        sheet.data[to + channel] = (data[from + channel]! * alpha + 127) / 255;
      sheet.data[to + 3] = alpha;
    }
  }
}

function halve({ width, data }: Pixels, larger: Area, level: Area): void {
  const right = larger.width > 1 ? 4 : 0;
  const down = larger.height > 1 ? 4 * width : 0;
  for (let y = 0; y < level.height; y++) {
    const row = 4 * ((larger.y + 2 * y) * width + larger.x);
    for (let x = 0, to = 4 * ((level.y + y) * width + level.x); x < level.width; x++) {
      for (let at = row + 8 * x, end = at + 4; at < end; at++)
        data[to++] =
          (data[at]! + data[at + right]! + data[at + down]! + data[at + down + right]! + 2) >> 2;
    }
  }
}

/** Repeats a level's outermost pixels round it, as a sampler does at a texture's edge. */
function addBorder(sheet: Pixels, { x, y, width, height }: Area): void {
  const pixels = new Uint32Array(sheet.data.buffer);
  const hold = (value: number, first: number, count: number): number =>
    Math.min(first + count - 1, Math.max(first, value));
  for (let row = Math.max(0, y - 1); row <= y + height && row < sheet.height; row++) {
    const stride = row === hold(row, y, height) ? width + 1 : 1;
    for (let column = x - 1; column <= x + width && column < sheet.width; column += stride) {
      if (column < 0) continue;
      const nearest = hold(row, y, height) * sheet.width + hold(column, x, width);
      pixels[row * sheet.width + column] = pixels[nearest]!;
    }
  }
}

/** A straight-alpha image as a premultiplied sheet. Made here, so both back ends get the same. */
export function paintSheet(image: Pixels): Pixels {
  const { width, height, levels } = layOutSheet(image);
  const sheet = { width, height, data: new Uint8Array(4 * width * height) };
  premultiply(image, sheet, levels[0]!, 0);
  levels.forEach((level, i) => {
    if (i > 0) halve(sheet, levels[i - 1]!, level);
    addBorder(sheet, level);
  });
  return sheet;
}

/** An area of the first level, which must lie on the grid of 8 pixels, as it lies in each level. */
export function areasOf({ x, y, width, height }: Area, levels: readonly Area[]): Area[] {
  return levels.map((level, i) => ({
    x: level.x + (x >> i),
    y: level.y + (y >> i),
    width: width >> i,
    height: height >> i,
  }));
}

/** Paints a straight-alpha image into its areas of a sheet, with its edges extruded by `margin`. */
export function paintAreas(
  image: Pixels,
  sheet: Pixels,
  areas: readonly Area[],
  margin: number,
): void {
  premultiply(image, sheet, areas[0]!, margin);
  for (let i = 1; i < areas.length; i++) {
    const { x, y } = areas[i]!;
    halve(sheet, areas[i - 1]!, areas[i]!);
    // Each level has its own edge round it, or a small image would lose light to its margin.
    addBorder(sheet, {
      x: x + (margin >> i),
      y: y + (margin >> i),
      width: Math.ceil(image.width / 2 ** i),
      height: Math.ceil(image.height / 2 ** i),
    });
  }
}

/** Throws unless it is `{ width, height, data }` with 4 bytes a pixel. */
export function checkPixels(image: Pixels, subject: string): void {
  const { width, height, data } = image ?? {};
  if (width >= 1 && height >= 1 && data?.length === 4 * width * height) return;
  throw new TypeError(
    `${subject} is { width, height, data } with 4 bytes a pixel, as an ImageData is; this one is ${width}×${height} with ${data?.length ?? 'no'} bytes.`,
  );
}

/** Throws unless it is well-formed pixels, or a bitmap that has not been closed. */
export function checkAtlas(image: AtlasImage): void {
  if (!(image?.width > 0 && 'close' in image)) checkPixels(image as Pixels, 'An atlas');
}
