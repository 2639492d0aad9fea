import { MAX_PAGES } from '../frame/layout.ts';
import type { AtlasRegion } from '../frame/sprite-layer.ts';
import { BUILT_IN, paintBuiltIn } from './built-in.ts';
import { type Cell, cellSize, Page, Shelves } from './page.ts';
import { type Area, checkPixels, type Pixels, type Size } from './sheet.ts';

/** How an image is kept. */
export interface ImageOptions {
  /** `'nearest'` keeps pixel art crisp. */
  filter?: 'linear' | 'nearest';
  /** Its pixels to a world unit: 1 unless given. */
  density?: number;
  /** A normal map for each frame, by which `Lights` fall on its sprites. Green points up. */
  normals?: Pixels | readonly Pixels[];
}

/** An image in the store. All its frames are on one page. */
export interface StoredImage {
  readonly frames: readonly Pixels[];
  readonly density: number;
  readonly regions: readonly AtlasRegion[];
  readonly page: Page;
  readonly cells: readonly Cell[];
}

/** With their smaller levels, the last two just fit the 4,096 px that every GPU has. */
const PAGE_SIZES: readonly Size[] = [
  { width: 512, height: 512 },
  { width: 1024, height: 1024 },
  { width: 2048, height: 2048 },
  { width: 2720, height: 4096 },
  { width: 4096, height: 2720 },
];
/** Each new page is a size larger than the last, up to this one, unless its image needs more. */
const USUAL_PAGE = 2;

/** Images by name, packed into atlas pages. They are kept here, so a new renderer gets them all. */
export class Images {
  /** @internal By number. Page 0 is the renderer's own, from `setAtlas`. */
  readonly pages: (Page | undefined)[] = [undefined];
  /** @internal Rises whenever an image is set or deleted. */
  version = 0;
  readonly #named = new Map<string, StoredImage>();
  /** Copies of images that one emitter needs on one page, by their names. */
  readonly #gathered = new Map<string, { names: string[]; image: StoredImage }>();

  /**
   * Stores straight-alpha pixels, or the frames of an animation, and returns the first one's region.
   * It replaces any image of that name, whose regions are then of no use. Throws if there is no room.
   */
  set(name: string, pixels: Pixels | readonly Pixels[], options: ImageOptions = {}): AtlasRegion {
    const frames = [pixels].flat();
    const { filter, density = 1, normals = [] } = options;
    const all = frames.concat(normals);
    for (const frame of frames.length > 0 ? all : [undefined as never])
      checkPixels(frame, `The image "${name}"`);
    if (!(density > 0)) throw new TypeError(`The image "${name}" needs a density above 0.`);
    if (options.normals && all.length !== 2 * frames.length)
      throw new TypeError(`The image "${name}" needs one normal map for each frame.`);
    const stored = this.#store(`The image "${name}"`, all, density, filter === 'nearest');
    const regions = frames.map((_, i) => ({
      ...stored.regions[i]!,
      normals: stored.regions[frames.length + i],
    }));
    const image = { ...stored, frames, regions };
    this.delete(name);
    this.#named.set(name, image);
    this.version++;
    return image.regions[0]!;
  }

  has(name: string): boolean {
    return this.#named.has(name);
  }

  /** The region to give a sprite layer's `image`. Frame numbers wrap. Throws if there is no such image. */
  get(name: string, frame = 0): AtlasRegion {
    const { regions } = this.find(name);
    return regions.at(Math.floor(frame) % regions.length)!;
  }

  /** Frees an image's room, and says whether there was one. An emitter that uses it is not drawn. */
  delete(name: string): boolean {
    const image = this.#named.get(name);
    if (!image) return false;
    this.#named.delete(name);
    this.#free(image);
    for (const [key, copy] of this.#gathered) {
      if (!copy.names.includes(name)) continue;
      this.#gathered.delete(key);
      this.#free(copy.image);
    }
    this.version++;
    return true;
  }

  /** @internal All that is kept of an image. A built-in one is painted when it is first asked for. */
  find(name: string): StoredImage {
    if (!this.has(name) && name.startsWith(BUILT_IN)) this.set(name, paintBuiltIn(name));
    const image = this.#named.get(name);
    if (!image) throw new Error(`No image is named "${name}": load it first.`);
    return image;
  }

  /** @internal The frames of some images, all on one page, since a draw reads only one. */
  onOnePage(wanted: readonly string[]): Map<string, readonly AtlasRegion[]> {
    const names = [...new Set(wanted)];
    const images = names.map((name) => this.find(name));
    const { page } = images[0]!;
    if (images.every((image) => image.page === page))
      return new Map(names.map((name, i) => [name, images[i]!.regions]));

    const key = JSON.stringify(names);
    const frames = images.flatMap((image) => image.frames);
    const copy =
      this.#gathered.get(key)?.image ??
      this.#store(`An emitter's set of images, from "${names[0]}" on,`, frames, 1, page.isNearest);
    this.#gathered.set(key, { names, image: copy });
    let next = 0;
    const moved = ({ width, height }: AtlasRegion): AtlasRegion => ({
      ...copy.regions[next++]!,
      width,
      height,
    });
    return new Map(names.map((name, i) => [name, images[i]!.regions.map(moved)]));
  }

  #store(subject: string, frames: Pixels[], density: number, isNearest: boolean): StoredImage {
    const { page, places } = this.#findRoom(subject, frames, isNearest);
    const painted = frames.map((frame, i) => page.paint(frame, places[i]!, density));
    const regions = painted.map(({ region }) => region);
    return { frames, density, regions, page, cells: painted.map(({ cell }) => cell) };
  }

  #findRoom(subject: string, frames: Pixels[], isNearest: boolean): { page: Page; places: Area[] } {
    const sizes = frames.map(cellSize);
    for (const page of this.pages) {
      const places = page?.isNearest === isNearest && page.shelves.claim(sizes);
      if (places) return { page, places };
    }
    const least = Math.min(USUAL_PAGE, this.pages.filter(Boolean).length);
    const size = PAGE_SIZES.slice(least).find((each) => new Shelves(each).claim(sizes));
    if (!size) {
      const { width, height } = frames[0]!;
      throw new RangeError(
        `${subject} (${frames.length} of ${width}×${height}) does not fit an atlas page, which holds 2704×4080 px either way up.`,
      );
    }
    const gap = this.pages.indexOf(undefined, 1);
    const number = gap < 0 ? this.pages.length : gap;
    if (number === MAX_PAGES)
      throw new RangeError(`${subject} does not fit: all ${MAX_PAGES - 1} atlas pages are full.`);
    const page = (this.pages[number] = new Page(number, size, isNearest));
    return { page, places: page.shelves.claim(sizes)! };
  }

  #free({ page, cells }: StoredImage): void {
    for (const cell of cells) {
      page.cells.delete(cell);
      page.shelves.free(cell);
    }
    if (page.cells.size === 0) this.pages[page.number] = undefined;
  }
}
