import {
  type ImageOptions,
  type Images,
  paintText,
  type Pixels,
  type TextStyle,
} from '../../gpu/index.ts';
import { messageOf } from '../errors.ts';
import { decodeImage, type Fetched, fetchFile, type ImageInput } from './decode.ts';
import { cutGrid, cutSheet, type Grid, parseSheet, type Sheet } from './sprite-sheet.ts';

/** An image or a sheet, with how to cut and keep it. */
export interface ImageSource extends Omit<ImageOptions, 'normals'> {
  src: ImageInput;
  /** Its normal map, laid out as the image is, by which `Lights` fall on its sprites. */
  normals?: ImageInput;
  /** Cuts the image into the frames of one animation. */
  grid?: Grid;
  /** TexturePacker's JSON for the image in `src`, already parsed. */
  sheet?: object;
}

/** A text, to be kept as an image. */
export interface TextSource extends TextStyle {
  text: string;
}

/** What `stage.load` takes under a name. A URL or a file may also be of TexturePacker's JSON. */
export type LoadSource = ImageInput | ImageSource | TextSource;

/** What one source gives: images by name, and how to keep them. */
interface Decoded extends Omit<ImageOptions, 'normals'> {
  images: Map<string, Pixels | Pixels[]>;
}

/** An image element has a `src` too. */
const isPlain = (source: LoadSource): source is ImageSource | TextSource =>
  Object.prototype.toString.call(source) === '[object Object]' && !('data' in Object(source));

/** `Blob.text` drops a byte-order mark. */
const isJson = async (blob: Blob): Promise<boolean> =>
  /^\s*\{/.test(await blob.slice(0, 256).text());

async function readSheet({ blob }: Fetched): Promise<Sheet> {
  const json: unknown = await new Response(blob).json().catch((cause: unknown) => {
    throw new SyntaxError(`its JSON is malformed (${messageOf(cause)})`, { cause });
  });
  return parseSheet(json);
}

/** The frames and animations of one sheet, or of several that were packed together. */
function gather(packs: [Sheet, Pixels][]): Decoded {
  const frames = new Map(packs.flatMap(([sheet, pixels]) => [...cutSheet(pixels, sheet)]));
  const images: Decoded['images'] = new Map(frames);
  for (const [name, names] of packs.flatMap(([{ animations }]) => Object.entries(animations))) {
    const missing = names.find((frame) => !frames.has(frame));
    if (missing !== undefined)
      throw new Error(
        `the animation "${name}" names a frame that is not in the sheet, "${missing}"`,
      );
    images.set(
      name,
      names.map((frame) => frames.get(frame)!),
    );
  }
  return { images, density: packs[0]![0].meta.scale };
}

async function fetchSheets(file: Fetched, signal: AbortSignal): Promise<Decoded> {
  async function withPixels(sheet: Sheet, base: string): Promise<[Sheet, Pixels]> {
    if (!sheet.meta.image)
      throw new Error('its JSON has no meta.image: give { src, sheet } instead');
    return [sheet, await decodeImage(new URL(sheet.meta.image, base), signal)];
  }
  const first = await readSheet(file);
  const related = first.meta.related_multi_packs.map(async (name) => {
    const other = await fetchFile(new URL(name, file.url), signal);
    return withPixels(await readSheet(other), other.url);
  });
  return gather(await Promise.all([withPixels(first, file.url), ...related]));
}

async function decodeText(name: string, source: TextSource): Promise<Decoded> {
  const { text, font, density = Math.max(1, devicePixelRatio) } = source;
  if (font) await document.fonts.load(font, text);
  return { images: new Map([[name, paintText(text, { ...source, density })]]), density };
}

async function decode(name: string, source: LoadSource, signal: AbortSignal): Promise<Decoded> {
  const given = isPlain(source) ? source : { src: source };
  if ('text' in given) return decodeText(name, given);
  const { src, grid, sheet, filter, density } = given as ImageSource;
  if (!src) throw new TypeError('it is not a URL, a Blob, an image, { src } or { text }');
  const keep = (decoded: Decoded): Decoded => ({
    ...decoded,
    filter,
    density: density ?? decoded.density,
  });

  const isUrl = typeof src === 'string' || src instanceof URL;
  const file = isUrl ? await fetchFile(src, signal) : src instanceof Blob && { blob: src, url: '' };
  if (file && (await isJson(file.blob))) {
    // A file that came from no folder names its image from the page's.
    const url = /^(https?|file):/.test(file.url) ? file.url : document.baseURI;
    return keep(await fetchSheets({ ...file, url }, signal));
  }
  const pixels = await decodeImage(file ? file.blob : src, signal);
  if (sheet) return keep(gather([[parseSheet(sheet), pixels]]));
  return keep({ images: new Map([[name, grid ? cutGrid(pixels, grid) : pixels]]) });
}

/** A source's normal maps, if it has any, cut as its images are. */
function decodeNormals(
  name: string,
  source: LoadSource,
  signal: AbortSignal,
): Promise<Decoded> | undefined {
  if (!isPlain(source) || 'text' in source || !source.normals) return undefined;
  return decode(name, { ...source, src: source.normals }, signal);
}

/** Fetches and decodes images into a frame's store. */
export class Loader {
  readonly #images: Images;
  readonly #signal: AbortSignal;
  /** The latest call for each name, so that a slow download cannot replace a later one. */
  readonly #latest = new Map<string, object>();

  constructor(images: Images, signal: AbortSignal) {
    this.#images = images;
    this.#signal = signal;
  }

  /** Resolves to the names that were stored. It rejects at the first that fails; the others still load. */
  async load(sources: Readonly<Record<string, LoadSource>>): Promise<string[]> {
    if (Object.prototype.toString.call(sources) !== '[object Object]')
      throw new TypeError(`load() takes images by name, as in { puff: 'puff.png' }.`);
    const loads = Object.entries(sources).map(([name, source]) => this.#loadOne(name, source));
    return (await Promise.all(loads)).flat();
  }

  async #loadOne(name: string, source: LoadSource): Promise<string[]> {
    const call = {};
    this.#latest.set(name, call);
    try {
      const [{ images, ...options }, maps] = await Promise.all([
        decode(name, source, this.#signal),
        decodeNormals(name, source, this.#signal),
      ]);
      this.#signal.throwIfAborted();
      if (this.#latest.get(name) === call)
        for (const [each, pixels] of images)
          this.#images.set(each, pixels, { ...options, normals: maps?.images.get(each) });
      return [...images.keys()];
    } catch (cause) {
      const why = this.#signal.aborted ? 'the stage was destroyed' : messageOf(cause);
      throw new Error(`Could not load "${name}": ${why.replace(/\.$/, '')}.`, { cause });
    }
  }
}
