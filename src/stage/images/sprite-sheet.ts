// Cuts sprite sheets into frames: by a grid, or by TexturePacker's JSON, as PixiJS reads it.

import * as v from 'valibot';
import type { Pixels } from '../../gpu/index.ts';

/** How a sheet of equal frames is laid out. They are read row by row. */
export interface Grid {
  columns: number;
  /** 1 unless given. */
  rows?: number;
  /** How many of its cells hold a frame: all, unless given. */
  count?: number;
}

const PLACE = v.pipe(v.number(), v.integer(), v.minValue(0));
const SIDE = v.pipe(PLACE, v.minValue(1), v.maxValue(4096));
const FRAME = v.object({
  frame: v.object({ x: PLACE, y: PLACE, w: SIDE, h: SIDE }),
  /** It lies a quarter turn clockwise on the sheet, so it takes `h` across and `w` down. */
  rotated: v.optional(v.boolean(), false),
  /** Where what was left after trimming lay, in an image of `sourceSize`. */
  spriteSourceSize: v.optional(v.object({ x: PLACE, y: PLACE })),
  sourceSize: v.optional(v.object({ w: SIDE, h: SIDE })),
});
const FRAME_LIST = v.pipe(
  v.array(v.object({ ...FRAME.entries, filename: v.string() })),
  v.transform((frames) => Object.fromEntries(frames.map((frame) => [frame.filename, frame]))),
);
const SHEET = v.object({
  frames: v.lazy((frames) => (Array.isArray(frames) ? FRAME_LIST : v.record(v.string(), FRAME))),
  animations: v.optional(v.record(v.string(), v.pipe(v.array(v.string()), v.nonEmpty())), {}),
  meta: v.optional(
    v.object({
      image: v.optional(v.string()),
      scale: v.optional(v.pipe(v.union([v.string(), v.number()]), v.toNumber(), v.gtValue(0)), 1),
      related_multi_packs: v.optional(v.array(v.string()), []),
    }),
    {},
  ),
});

/** A sheet's JSON, once it has been checked. */
export type Sheet = v.InferOutput<typeof SHEET>;
type SheetFrame = v.InferOutput<typeof FRAME>;

/** Frames are padded back to their untrimmed size, so a small file could ask for any amount of memory. */
const MAX_SHEET_PIXELS = 4 * 4096 * 4096;

/** Checks a sheet's JSON. Throws, naming the field at fault. */
export function parseSheet(json: unknown): Sheet {
  const { issues, output } = v.safeParse(SHEET, json, { abortEarly: true });
  if (!issues) return output;
  const [issue] = issues;
  throw new TypeError(
    `its JSON is no sprite sheet, at ${v.getDotPath(issue) ?? 'the top'}: ${issue.message}`,
  );
}

function cut(sheet: Pixels, { frame, rotated, spriteSourceSize, sourceSize }: SheetFrame): Pixels {
  const { x: left = 0, y: top = 0 } = (sourceSize && spriteSourceSize) ?? {};
  const width = Math.max(sourceSize?.w ?? 0, left + frame.w);
  const height = Math.max(sourceSize?.h ?? 0, top + frame.h);
  const data = new Uint8Array(4 * width * height);
  for (let y = 0; y < frame.h; y++) {
    for (let x = 0; x < frame.w; x++) {
      const column = frame.x + (rotated ? frame.h - 1 - y : x);
      const from = 4 * ((frame.y + (rotated ? x : y)) * sheet.width + column);
      const to = 4 * ((top + y) * width + left + x);
      for (let channel = 0; channel < 4; channel++)
        data[to + channel] = sheet.data[from + channel]!;
    }
  }
  return { width, height, data };
}

/** Each frame of a sheet by its name, upright and at its untrimmed size. */
export function cutSheet(pixels: Pixels, { frames }: Sheet): Map<string, Pixels> {
  let area = 0;
  for (const [name, { frame, rotated, sourceSize, spriteSourceSize }] of Object.entries(frames)) {
    const [across, down] = rotated ? [frame.h, frame.w] : [frame.w, frame.h];
    if (frame.x + across > pixels.width || frame.y + down > pixels.height)
      throw new RangeError(
        `the frame "${name}" lies outside its ${pixels.width}×${pixels.height} image`,
      );
    const { x = 0, y = 0 } = spriteSourceSize ?? {};
    area += Math.max(sourceSize?.w ?? 0, x + frame.w) * Math.max(sourceSize?.h ?? 0, y + frame.h);
  }
  if (area > MAX_SHEET_PIXELS)
    throw new RangeError(
      `its frames have ${area} pixels untrimmed, past the limit of ${MAX_SHEET_PIXELS}`,
    );
  return new Map(Object.entries(frames).map(([name, frame]) => [name, cut(pixels, frame)]));
}

/** The frames of a grid. Throws unless it divides the image evenly. */
export function cutGrid(
  pixels: Pixels,
  { columns, rows = 1, count = columns * rows }: Grid,
): Pixels[] {
  const [w, h] = [pixels.width / columns, pixels.height / rows];
  if (![columns, rows, w, h].every((number) => Number.isInteger(number) && number > 0))
    throw new RangeError(
      `${columns} columns and ${rows} rows do not divide its ${pixels.width}×${pixels.height} px`,
    );
  if (!(Number.isInteger(count) && count > 0 && count <= columns * rows))
    throw new RangeError(`its count must be from 1 to ${columns * rows}, not ${count}`);
  return Array.from({ length: count }, (_, i) => {
    const frame = { x: (i % columns) * w, y: Math.floor(i / columns) * h, w, h };
    return cut(pixels, { frame, rotated: false });
  });
}
