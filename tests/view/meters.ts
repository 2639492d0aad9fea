// WCAG's measures of contrast and of flashing, taken on pictures.

import type { Picture } from '../support/pixels.ts';

/** The light of each sRGB byte. */
const LINEAR = Float64Array.from({ length: 256 }, (_, byte) => {
  const value = byte / 255;
  return value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4;
});

/** Three flashes are six transitions. Anything more within a second counts against the limit. */
export const MOST_TRANSITIONS = 6;
/** Transitions within this many seconds of each other happen at once. */
const AT_ONCE = 1 / 30;
/** Ten degrees of the visual field are taken to span this share of each side of the picture. */
const FIELD = 1 / 3;
const DEGREE = FIELD / 10;
/** The share of that field which may flash more often. */
export const FLASH_AREA_LIMIT = 0.25;

/** A move of the light from one extreme to the next: toward the brighter or the redder, or back. */
interface Transition {
  /** The first and the last frame in which it moves. */
  first: number;
  last: number;
  /** The frame in which it has gone far enough to count. */
  counted: number;
  isRise: boolean;
}

type Light = [red: number, green: number, blue: number];

type FindTransitions = (lights: Light[]) => Transition[];

interface Squares {
  width: number;
  height: number;
  lights: Light[][];
}

const lightAt = ({ data }: Picture, pixel: number): Light => [
  LINEAR[data[4 * pixel]!]!,
  LINEAR[data[4 * pixel + 1]!]!,
  LINEAR[data[4 * pixel + 2]!]!,
];

const luminance = ([r, g, b]: Light): number => 0.2126 * r + 0.7152 * g + 0.0722 * b;

/** The pixels of a picture whose middles lie in a circle. */
export function pixelsWithin({ width, height }: Picture, x: number, y: number, radius: number) {
  const pixels: number[] = [];
  for (let row = Math.max(0, Math.floor(y - radius)); row < Math.min(height, y + radius); row++)
    for (
      let column = Math.max(0, Math.floor(x - radius));
      column < Math.min(width, x + radius);
      column++
    )
      if (Math.hypot(column + 0.5 - x, row + 0.5 - y) <= radius) pixels.push(row * width + column);
  return pixels;
}

/** Some pixels of a picture, in order of falling luminance. */
export function brightestFirst(picture: Picture, pixels: number[]): number[] {
  return pixels.toSorted((a, b) => luminance(lightAt(picture, b)) - luminance(lightAt(picture, a)));
}

/** The contrast ratio between the mean luminances of two sets of pixels. */
export function contrast(picture: Picture, figure: number[], ground: number[]): number {
  const [a, b] = [figure, ground].map(
    (pixels) =>
      0.05 + pixels.reduce((sum, at) => sum + luminance(lightAt(picture, at)), 0) / pixels.length,
  ) as [number, number];
  return Math.max(a / b, b / a);
}

/** Times a transition as a rise time is timed, from 10% to 90%. Its extreme may come long after it has settled. */
function withoutDrift(transition: Transition, levels: number[]): Transition {
  const [from, to] = [levels[transition.first - 1]!, levels[transition.last]!];
  const progress = (frame: number): number => (levels[frame]! - from) / (to - from);
  let [first, last] = [transition.counted, transition.counted];
  while (progress(first - 1) > 0.1) first--;
  while (progress(last) < 0.9) last++;
  return { ...transition, first, last };
}

/** The moves of a luminance by a tenth or more, from or to below 0.8. */
function generalTransitions(levels: number[]): Transition[] {
  const transitions: Transition[] = [];
  /** The latest frames at which it was lowest and highest, since it last turned. */
  let [low, high] = [0, 0];
  levels.forEach((level, frame) => {
    const current = transitions.at(-1);
    if (current && (current.isRise ? level > levels[high]! : level < levels[low]!))
      current.last = frame;
    if (level <= levels[low]!) low = frame;
    if (level >= levels[high]!) high = frame;
    const rises = current?.isRise !== true && level - levels[low]! >= 0.1 && levels[low]! < 0.8;
    const falls = current?.isRise !== false && levels[high]! - level >= 0.1 && level < 0.8;
    if (!rises && !falls) return;
    const first = (rises ? low : high) + 1;
    transitions.push({ first, last: frame, counted: frame, isRise: rises });
    low = high = frame;
  });
  return transitions.map((transition) => withoutDrift(transition, levels));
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

/** The moves of a pixel to or from a saturated red, by more than 0.2 in chromaticity. */
function redTransitions(lights: Light[]): Transition[] {
  const transitions: Transition[] = [];
  if (!lights.some(isRed)) return transitions;
  const places = lights.map(chromaticity);
  const apart = (a: number, b: number): number =>
    Math.hypot(places[a]![0] - places[b]![0], places[a]![1] - places[b]![1]);
  /** The frames that it has spent on this side of red since its last transition. */
  let held = [0];
  lights.forEach((light, frame) => {
    if (isRed(light) === isRed(lights[held[0]!]!)) return void held.push(frame);
    const from = held.reduce((a, b) => (apart(a, frame) > apart(b, frame) ? a : b));
    if (apart(from, frame) <= 0.2) return;
    let last = frame;
    while (last + 1 < lights.length && apart(from, last + 1) > apart(from, last)) last++;
    transitions.push({ first: from + 1, last, counted: frame, isRise: isRed(light) });
    held = [frame];
  });
  return transitions;
}

/** For each transition, how many there have been in the second that ends with it. */
const ratesOf = (transitions: Transition[], fps: number): number[] =>
  transitions.map(
    ({ counted }, i) => i + 1 - transitions.findIndex((other) => counted - other.counted < fps),
  );

/** The largest share of any field of view that the marked squares cover. */
function worstField(marks: Uint8Array, { width, height }: Squares): number {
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

/** A film's light over time, in each of its squares of `side` pixels, row by row. */
function squaresOf(frames: Picture[], side: number): Squares {
  const stride = frames[0]!.width;
  const [width, height] = [Math.floor(stride / side), Math.floor(frames[0]!.height / side)];
  const lights = Array.from({ length: width * height }, (_, square) => {
    const corner = side * (Math.floor(square / width) * stride + (square % width));
    return frames.map((frame) => {
      const mean: Light = [0, 0, 0];
      for (let i = 0; i < side * side; i++) {
        const light = lightAt(frame, corner + Math.floor(i / side) * stride + (i % side));
        for (let channel = 0; channel < 3; channel++) mean[channel]! += light[channel]! / side ** 2;
      }
      return mean;
    });
  });
  return { width, height, lights };
}

/** The most of any field of view that moves one way at once, among the squares that are flashing too often. */
function flashingArea(squares: Squares, fps: number, find: FindTransitions): number {
  const noMarks = () => squares.lights[0]!.map(() => new Uint8Array(squares.lights.length));
  const [rises, falls] = [noMarks(), noMarks()];
  squares.lights.forEach((lights, square) => {
    const transitions = find(lights);
    const rates = ratesOf(transitions, fps);
    transitions.forEach(({ first, last, isRise }, i) => {
      if (rates[i]! <= MOST_TRANSITIONS) return;
      for (const marks of (isRise ? rises : falls).slice(first, last + Math.ceil(AT_ONCE * fps)))
        marks[square] = 1;
    });
  });
  return Math.max(...[...rises, ...falls].map((marks) => worstField(marks, squares)));
}

/**
 * For each kind of flash, the largest share of a field of view that flashes over three times a second.
 * Whole transitions are counted in cells of a degree: pixel by pixel, any crowd that scrolls past would
 * fail. A finer pattern is found by the pixels that pass the threshold in the same `AT_ONCE`.
 */
export function flashingAreas(frames: Picture[], fps: number): { general: number; red: number } {
  const cells = squaresOf(frames, Math.max(1, Math.floor(frames[0]!.width * DEGREE)));
  const every = Math.ceil(AT_ONCE * fps);
  const pixels = squaresOf(
    frames.filter((_, frame) => frame % every === 0),
    1,
  );
  const measure = (find: FindTransitions): number =>
    Math.max(
      flashingArea(cells, fps, find),
      flashingArea(pixels, fps / every, (lights) =>
        find(lights).map((each) => ({ ...each, first: each.counted, last: each.counted })),
      ),
    );
  return {
    general: measure((lights) => generalTransitions(lights.map(luminance))),
    red: measure(redTransitions),
  };
}

/** The picture is cut into this many tiles each way, so that a field of view spans two. */
const TILES = 2 / FIELD;

/** The mean luminance of the whole picture, and then of each field of view that starts on a tile. */
function meanLuminances(picture: Picture): number[] {
  const { width, height } = picture;
  const tiles = new Float64Array(TILES * TILES);
  for (let pixel = 0; pixel < width * height; pixel++) {
    const column = Math.floor(((pixel % width) * TILES) / width);
    const row = Math.floor((Math.floor(pixel / width) * TILES) / height);
    tiles[row * TILES + column]! += luminance(lightAt(picture, pixel)) / (width * height);
  }
  const means = [tiles.reduce((sum, tile) => sum + tile)];
  for (let at = 0; at < TILES * (TILES - 1); at++) {
    if (at % TILES === TILES - 1) continue;
    means.push(
      (tiles[at]! + tiles[at + 1]! + tiles[at + TILES]! + tiles[at + TILES + 1]!) / FIELD ** 2,
    );
  }
  return means;
}

/**
 * The most transitions that the mean luminance makes in a second, of the picture or of a field of view.
 * It finds a flash that is made of scattered lights, of which no one pixel flashes often.
 */
export function meanTransitions(frames: Picture[], fps: number): number {
  const means = frames.map(meanLuminances);
  const regions = means[0]!.map((_, region) => means.map((frame) => frame[region]!));
  return Math.max(0, ...regions.flatMap((levels) => ratesOf(generalTransitions(levels), fps)));
}
