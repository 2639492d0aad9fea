// Bakes an emitter into the block of numbers that the shaders read.

import {
  CEL,
  COLLISION,
  CONTENTS,
  FACING,
  FLIGHT,
  FLIPBOOK,
  GLOW,
  LAUNCH,
  LOOK,
  SAMPLE,
  SOURCE,
  TRIGGER,
  wordsOf,
} from '../frame/layout.ts';
import { BUILT_IN } from '../images/built-in.ts';
import type { Images, StoredImage } from '../images/images.ts';
import type { Emitter } from './emitter.ts';
import type { EmitterSpec, Range } from './format.ts';
import { type Source, sourceOf } from './shapes.ts';
import { endsOf, mix, mixColors, rgbOf, sampleCurve } from './values.ts';

/** An emitter as the shaders see it. */
export interface Block {
  words: Float32Array<ArrayBuffer>;
  /** The atlas page that all its images are on. */
  page: number;
  /** The pixels of its shape. */
  pixels: number;
  /** The images that it was baked from, by name. */
  images: Map<string, StoredImage>;
}

const CURVE_SAMPLES = 256;
/** Motion that has no exact formula is followed in steps of at most this many seconds. */
const STRIDE = 1 / 30;
const UNBOUNDED = 1e9;
const HEAD_TEXELS = CONTENTS.texels + GLOW.texels + FLIGHT.texels + LAUNCH.texels + LOOK.texels;

const turns = (range: Range): number[] => endsOf(range).map((a) => a / 360);
const channels = (color: number | string): number[] =>
  [16, 8, 0].map((shift) => ((rgbOf(color) >> shift) & 255) / 255);
const facingOf = (spec: EmitterSpec): number => FACING[spec.streak > 0 ? 'travel' : spec.facing];

/** An emitter's `GLOW` record. */
export function glowOf({ spec, radius }: Emitter, coarseness = 1): number[] {
  return wordsOf(GLOW, {
    ...spec,
    radius,
    hotColor: channels(spec.hotColor),
    coldColor: channels(spec.coldColor),
    fade: spec.fade ?? Number(spec.alpha === undefined),
    sizeRange: endsOf(spec.sizeRange).map((size) => size * coarseness),
  });
}

function flightOf({ spec, slotsPerParent }: Emitter): number[] {
  const { curl, parent, collision, maxSpeed, speedOverLife } = spec;
  const isExact =
    !curl &&
    !spec.steers &&
    !spec.ride &&
    collision === 'none' &&
    maxSpeed === undefined &&
    !Array.isArray(speedOverLife);
  return wordsOf(FLIGHT, {
    ...spec,
    maxSpeed: maxSpeed ?? UNBOUNDED,
    stride: isExact ? UNBOUNDED : STRIDE,
    isCarried: spec.space === 'emitter',
    curl: curl ? [curl.strength, curl.size, curl.pace] : [0, 1, 0],
    collision: COLLISION[collision],
    trigger: TRIGGER[parent?.on ?? 'none'],
    slotsPerParent,
    pathRate: parent?.on === 'path' ? parent.rate : 1,
  });
}

function launchOf({ spec }: Emitter, shape: Source): number[] {
  const isEmpty = shape.source === SOURCE.pixels && shape.points === 0;
  return wordsOf(LAUNCH, {
    ...spec,
    ...shape,
    hold: endsOf(spec.hold),
    rotation: turns(spec.rotation),
    isOutward: spec.outward,
    chance: isEmpty ? 0 : spec.chance,
    fan: spec.fan / 360,
    facing: facingOf(spec),
    images: Math.max(1, spec.images.length),
    takesTurns: spec.pick === 'in turn',
    colors: spec.palette.length,
    waits: spec.parent !== undefined,
  });
}

function lookOf({ spec, blend, isLight }: Emitter, page: number): number[] {
  return wordsOf(LOOK, {
    spin: turns(spec.spin),
    tumble: turns(spec.tumble),
    spinAcceleration: spec.spinAcceleration / 360,
    facing: facingOf(spec),
    cover: blend === 'alpha' || blend === 'multiply',
    stretch: spec.stretch,
    spreadsLight: isLight,
    sticks: spec.collision === 'stick',
    page,
  });
}

function curvesOf({ color, alpha = 1, size, speedOverLife }: EmitterSpec): number[] {
  const count = [color, alpha, size, speedOverLife].some(Array.isArray) ? CURVE_SAMPLES : 1;
  const columns = {
    color: sampleCurve(color, count, mixColors),
    alpha: sampleCurve(alpha, count, mix),
    size: sampleCurve(size, count, mix),
    speed: sampleCurve(speedOverLife, count, mix),
  };
  const words: number[] = [];
  for (const [field, values] of Object.entries(columns))
    values.forEach((value, i) => (words[i * SAMPLE.words + SAMPLE[field as 'size']] = value));
  return words;
}

/** The emitter's flipbooks and then their frames, for a list that starts at the texel `start`. */
function imagesOf(
  { spec, radius }: Emitter,
  start: number,
  images: Images,
): { words: number[]; page: number; names: string[] } {
  const books = (spec.images.length > 0 ? spec.images : [`${BUILT_IN}dot`]).map((each) =>
    typeof each === 'string' ? { frames: [each], fps: 0, loop: false } : each,
  );
  const names = books.flatMap(({ frames }) => frames);
  const onePage = images.onOnePage(names);
  const head: number[] = [];
  const cels: number[] = [];
  for (const { frames, fps = 0, loop } of books) {
    const regions = frames.flatMap((name) => onePage.get(name)!);
    const at = start + books.length * FLIPBOOK.texels + cels.length / 4;
    head.push(...wordsOf(FLIPBOOK, { start: at, frames: regions.length, fps, loops: loop }));
    const longest = regions.reduce((most, each) => Math.max(most, each.width, each.height), 0);
    const scale = spec.radius === undefined && spec.images.length > 0 ? 0.5 : radius / longest;
    for (const { u0, v0, u1, v1, width, height } of regions)
      cels.push(
        ...wordsOf(CEL, { region: [u0, v0, u1, v1], extent: [width * scale, height * scale] }),
      );
  }
  return { words: head.concat(cels), page: onePage.get(names[0]!)![0]!.page!, names };
}

/** Throws if one of the emitter's images is missing, or if they do not fit on one page. */
export function bakeBlock(emitter: Emitter, images: Images): Block {
  const { spec } = emitter;
  const shape = sourceOf(spec.shape, images);
  const curves = curvesOf(spec);
  const colors = spec.palette.flatMap((color) => [rgbOf(color), 0, 0, 0]);
  const colorsAt = HEAD_TEXELS + curves.length / 4;
  const imagesAt = colorsAt + colors.length / 4;
  const { words: books, page, names } = imagesOf(emitter, imagesAt, images);
  const pointsAt = imagesAt + books.length / 4;

  const words = new Float32Array(4 * pointsAt + shape.words.length);
  const lastSample = curves.length / SAMPLE.words - 1;
  words.set(
    wordsOf(CONTENTS, { lastSample, images: imagesAt, colors: colorsAt, points: pointsAt }).concat(
      glowOf(emitter, shape.coarseness),
      flightOf(emitter),
      launchOf(emitter, shape),
      lookOf(emitter, page),
      curves,
      colors,
      books,
    ),
  );
  words.set(shape.words, 4 * pointsAt);
  if (spec.shape.type === 'image') names.push(spec.shape.image);
  return {
    words,
    page,
    pixels: shape.points,
    images: new Map(names.map((name) => [name, images.find(name)])),
  };
}
