// The images that travel with an effect, each in the form that `stage.load` takes.

import { imageDimensionsFromData } from 'image-dimensions';
import { base64ToUint8Array, uint8ArrayToBase64 } from 'uint8array-extras';
import * as v from 'valibot';
import { BUILT_IN_IMAGES, type Effect, type EffectEmitter } from '../../gpu/index.ts';
import { parseSheet } from '../../stage/images/sprite-sheet.ts';

const MAX_IMAGE_SIDE = 2048;
/** Along one side of a flipbook's grid. */
export const MAX_CELLS = 64;
/** It is drawn in place of an image that is missing. */
const STAND_IN = 'builtin:glow';
const DATA_URL = /^data:image\/\w+;base64,/;

const CELLS = v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(MAX_CELLS));

export const IMAGE_SCHEMA = v.strictObject({
  /** Never an address, so that opening a file fetches nothing. */
  src: v.pipe(v.string(), v.regex(DATA_URL, 'must be a data: URL of an image')),
  filter: v.optional(v.picklist(['linear', 'nearest']), 'linear'),
  grid: v.optional(v.strictObject({ columns: CELLS, rows: v.optional(CELLS, 1) })),
  /** TexturePacker's JSON. Its frames and animations then take the place of the image's name. */
  sheet: v.optional(v.looseObject({})),
});

export type LabImage = v.InferInput<typeof IMAGE_SCHEMA>;
export type LabImages = Readonly<Record<string, LabImage>>;

export function bytesOf({ src }: LabImage): Uint8Array<ArrayBuffer> {
  return base64ToUint8Array(src.replace(DATA_URL, ''));
}

/** An image's size and type from its header, so that one which is too large is never decoded. */
function readHeader(bytes: Uint8Array): ReturnType<typeof imageDimensionsFromData> {
  const header = imageDimensionsFromData(bytes);
  if (header && Math.max(header.width, header.height) > MAX_IMAGE_SIDE)
    throw new RangeError(
      `It is ${header.width}×${header.height} px, over the limit of 2,048 px a side.`,
    );
  return header;
}

/** A file's bytes as an image, if they are one. Throws if it is too large. */
export function toImage(bytes: Uint8Array): LabImage | undefined {
  const header = readHeader(bytes);
  return header && { src: `data:image/${header.type};base64,${uint8ArrayToBase64(bytes)}` };
}

const sizes = new WeakMap<LabImage, { width: number; height: number }>();

/** An image's size in pixels. Throws, naming the cause, if it is none, or cannot be cut as it asks. */
export function measure(image: LabImage): { width: number; height: number } {
  const size = sizes.get(image) ?? readHeader(bytesOf(image));
  if (!size) throw new TypeError('It is not an image.');
  const { columns = 1, rows = 1 } = image.grid ?? {};
  if (size.width % columns || size.height % rows)
    throw new RangeError(`Its grid does not divide its ${size.width}×${size.height} px.`);
  sizes.set(image, size);
  return size;
}

/** The names by which an effect can use these images. */
export function namesGiven(images: LabImages): string[] {
  return Object.entries(images).flatMap(([name, { sheet }]) => {
    if (!sheet) return [name];
    const { frames, animations } = parseSheet(sheet);
    return [...Object.keys(animations), ...Object.keys(frames)];
  });
}

function renameIn(emitter: EffectEmitter, rename: (name: string) => string): EffectEmitter {
  const renamed = { ...emitter };
  const { images, shape } = emitter;
  if (images) {
    renamed.images = images.map((image) =>
      typeof image === 'string' ? rename(image) : { ...image, frames: image.frames.map(rename) },
    );
  }
  if (shape?.type === 'image') renamed.shape = { ...shape, image: rename(shape.image) };
  return renamed;
}

/** An effect that calls its images by other names. */
export function renameImages(effect: Effect, rename: (name: string) => string): Effect {
  return { ...effect, emitters: effect.emitters.map((emitter) => renameIn(emitter, rename)) };
}

/** The images that an effect uses, but for the built-in ones. */
export function namesUsed(effect: Effect): string[] {
  const names = new Set<string>();
  renameImages(effect, (name) => (names.add(name), name));
  return [...names].filter((name) => !BUILT_IN_IMAGES.includes(name));
}

export function namesMissing(effect: Effect, images: LabImages): string[] {
  const given = new Set(namesGiven(images));
  return namesUsed(effect).filter((name) => !given.has(name));
}

/** An effect that plays with the images at hand. */
export function withStandIns(effect: Effect, images: LabImages): Effect {
  const missing = new Set(namesMissing(effect, images));
  return renameImages(effect, (name) => (missing.has(name) ? STAND_IN : name));
}
