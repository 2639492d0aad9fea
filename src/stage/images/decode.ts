import type { Pixels } from '../../gpu/index.ts';
import { messageOf } from '../errors.ts';

/** An image: its URL, its file, anything that a canvas can draw, or its pixels. */
export type ImageInput = string | URL | Blob | CanvasImageSource | Pixels;

/** The longest side that is decoded. Phones refuse a larger canvas, and draw nothing. */
const MAX_SIDE = 4096;

/** A file, and the URL that the names in it are relative to. */
export interface Fetched {
  blob: Blob;
  url: string;
}

/** Fetches a URL. Throws, naming it and the cause, unless the answer is a success. */
export async function fetchFile(address: string | URL, signal: AbortSignal): Promise<Fetched> {
  const shown = String(address).slice(0, 100);
  const response = await fetch(address, { signal }).catch((cause: unknown) => {
    throw new Error(`${shown} could not be fetched (no connection, or refused by CORS)`, { cause });
  });
  if (!response.ok) throw new Error(`${shown} answered ${response.status}`);
  return { blob: await response.blob(), url: response.url };
}

function readPixels(image: CanvasImageSource, width: number, height: number): Pixels {
  if (Math.max(width, height) > MAX_SIDE)
    throw new RangeError(`it is ${width}×${height} px, past the limit of ${MAX_SIDE} a side`);
  const context = new OffscreenCanvas(width, height).getContext('2d', {
    willReadFrequently: true,
  })!;
  context.drawImage(image, 0, 0, width, height);
  return context.getImageData(0, 0, width, height);
}

/** Only an image element decodes SVG. */
async function decodeSvg(blob: Blob): Promise<HTMLImageElement> {
  const image = Object.assign(new Image(), { src: URL.createObjectURL(blob) });
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  return image;
}

function whyUndecodable({ size, type }: Blob): string {
  if (size === 0) return 'the file is empty';
  // Development servers answer any unknown path with the site's own page.
  if (type.startsWith('text/html')) return 'it is a web page, not an image: check the path';
  return `the file (${type || 'of no type'}, ${size} bytes) cannot be decoded as an image`;
}

async function open(image: Blob | CanvasImageSource): Promise<ImageBitmap | HTMLImageElement> {
  try {
    if (image instanceof Blob && image.type.startsWith('image/svg')) return await decodeSvg(image);
    if (!(image instanceof HTMLImageElement)) return await createImageBitmap(image);
    await image.decode();
    return image;
  } catch (cause) {
    if (image instanceof Blob) throw new Error(whyUndecodable(image), { cause });
    const isElement = image instanceof HTMLImageElement;
    const what = isElement ? `${image.src.slice(0, 100)} is missing or` : 'it is';
    throw new Error(`${what} not an image that can be read (${messageOf(cause)})`, { cause });
  }
}

/** An image's pixels in straight alpha, as they are now. Throws, naming the cause. */
export async function decodeImage(input: ImageInput, signal: AbortSignal): Promise<Pixels> {
  if (typeof input === 'string' || input instanceof URL)
    return decodeImage((await fetchFile(input, signal)).blob, signal);
  if (input && 'data' in Object(input)) return input as Pixels;
  const image = await open(input as Blob | CanvasImageSource);
  if (image instanceof HTMLImageElement)
    return readPixels(image, image.naturalWidth, image.naturalHeight);
  try {
    return readPixels(image, image.width, image.height);
  } finally {
    image.close();
  }
}
