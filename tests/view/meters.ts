// WCAG's measures of contrast and of flashing, taken on pictures.

import type { Picture } from '../support/pixels.ts';

/** The light of each sRGB byte. */
const LINEAR = Float64Array.from({ length: 256 }, (_, byte) => {
  const value = byte / 255;
  return value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4;
});

/** Three flashes are six changes. Anything more within a second counts against the limit. */
const MOST_CHANGES = 6;
/** Changes within this many seconds of each other happen at once. */
const AT_ONCE = 1 / 30;
/** Ten degrees of the visual field are taken to span this share of each side of the picture. */
const FIELD = 1 / 3;
/** The share of that field which may flash more often. */
export const FLASH_AREA_LIMIT = 0.25;

/** A turn in a pixel's light, at a frame: toward the brighter or the redder, or back. */
interface Change {
  frame: number;
  isRise: boolean;
}

type Light = [red: number, green: number, blue: number];

const lightAt = ({ data }: Picture, pixel: number): Light => [
  LINEAR[data[4 * pixel]!]!,
  LINEAR[data[4 * pixel + 1]!]!,
  LINEAR[data[4 * pixel + 2]!]!,
];

const luminance = ([r, g, b]: Light): number => 0.2126 * r + 0.7152 * g + 0.0722 * b;

/** The contrast ratio between the mean luminances of two sets of pixels. */
export function contrast(picture: Picture, figure: number[], ground: number[]): number {
  const [a, b] = [figure, ground].map(
    (pixels) =>
      0.05 + pixels.reduce((sum, at) => sum + luminance(lightAt(picture, at)), 0) / pixels.length,
  ) as [number, number];
  return Math.max(a / b, b / a);
}

/** The times that a pixel's luminance turns round by a tenth or more, from or to below 0.8. */
function generalChanges(lights: Light[]): Change[] {
  const changes: Change[] = [];
  let [low, high, direction] = [Infinity, -Infinity, 0];
  lights.map(luminance).forEach((level, frame) => {
    low = Math.min(low, level);
    high = Math.max(high, level);
    const rises = direction <= 0 && level - low >= 0.1 && low < 0.8;
    const falls = direction >= 0 && high - level >= 0.1 && level < 0.8;
    if (!rises && !falls) return;
    changes.push({ frame, isRise: rises });
    [low, high, direction] = [level, level, rises ? 1 : -1];
  });
  return changes;
}

/** The place in the CIE 1976 chromaticity diagram. Black has none, and is put with white. */
function chromaticity(light: Light): [number, number] {
  const [r, g, b] = light.some(Boolean) ? light : [1, 1, 1];
  const x = 0.4124 * r + 0.3576 * g + 0.1805 * b;
  const y = luminance([r, g, b]);
  const sum = x + 15 * y + 3 * (0.0193 * r + 0.1192 * g + 0.9505 * b);
  return [(4 * x) / sum, (9 * y) / sum];
}

const isRed = ([r, g, b]: Light): boolean => r > 0 && r >= 0.8 * (r + g + b);

/** The times that a pixel turns to or from a saturated red, by more than 0.2 in chromaticity. */
function redChanges(lights: Light[]): Change[] {
  const changes: Change[] = [];
  if (!lights.some(isRed)) return changes;
  /** The colours that it has had, on this side of red, since its last change. */
  let held = lights.slice(0, 1);
  lights.forEach((light, frame) => {
    if (isRed(light) === isRed(held[0]!)) return void held.push(light);
    const [u, v] = chromaticity(light);
    if (!held.map(chromaticity).some(([heldU, heldV]) => Math.hypot(u - heldU, v - heldV) > 0.2))
      return;
    changes.push({ frame, isRise: isRed(light) });
    held = [light];
  });
  return changes;
}

/** The largest share of any field of view that the marked pixels cover. */
function worstField(marks: Uint8Array, { width, height }: Picture): number {
  const across = Math.round(width * FIELD);
  const down = Math.round(height * FIELD);
  const sums = new Int32Array((width + 1) * (height + 1));
  const sum = (x: number, y: number): number => sums[y * (width + 1) + x]!;
  let most = 0;
  for (let y = 1; y <= height; y++)
    for (let x = 1; x <= width; x++) {
      const mark = marks[(y - 1) * width + x - 1]!;
      sums[y * (width + 1) + x] = mark + sum(x - 1, y) + sum(x, y - 1) - sum(x - 1, y - 1);
      if (x < across || y < down) continue;
      most = Math.max(
        most,
        sum(x, y) - sum(x - across, y) - sum(x, y - down) + sum(x - across, y - down),
      );
    }
  return most / (across * down);
}

/** The most of any field of view that changes one way at once, among the pixels that are flashing too often. */
function flashingArea(
  frames: Picture[],
  fps: number,
  findChanges: (lights: Light[]) => Change[],
): number {
  const first = frames[0]!;
  const [rises, falls] = [0, 1].map(() =>
    frames.map(() => new Uint8Array(first.width * first.height)),
  ) as [Uint8Array[], Uint8Array[]];
  for (let pixel = 0; pixel < first.width * first.height; pixel++) {
    const changes = findChanges(frames.map((frame) => lightAt(frame, pixel)));
    changes.forEach(({ frame, isRise }, i) => {
      if (frame - (changes[i - MOST_CHANGES]?.frame ?? -Infinity) >= fps) return;
      for (const mark of (isRise ? rises : falls).slice(frame, frame + Math.ceil(AT_ONCE * fps)))
        mark[pixel] = 1;
    });
  }
  return Math.max(...[...rises, ...falls].map((mark) => worstField(mark, first)));
}

/** For each kind of flash, the largest share of a field of view that flashes over three times a second. */
export function flashingAreas(frames: Picture[], fps: number): { general: number; red: number } {
  return {
    general: flashingArea(frames, fps, generalChanges),
    red: flashingArea(frames, fps, redChanges),
  };
}
