import type { AtlasRegion } from '../frame/sprite-layer.ts';
import { type Area, areasOf, layOutSheet, paintAreas, type Pixels, type Size } from './sheet.ts';

/** An image's place on a page. */
export interface Cell extends Area {
  /** The page's version when it was painted. */
  version: number;
}

/** The grid of cells, and the margin round an image: each is one pixel of the smallest level. */
const MARGIN = 8;

/** Asking for an upload costs about as much as sending this many more pixels. */
const UPLOAD_PIXELS = 20_000;

/** The cell that an image takes. */
export function cellSize({ width, height }: Size): Size {
  const padded = (side: number): number => MARGIN * (Math.ceil(side / MARGIN) + 2);
  return { width: padded(width), height: padded(height) };
}

/** Finds places for rectangles, in rows that are as high as the first one put in them. */
export class Shelves {
  readonly #size: Size;
  #shelves: Area[] = [];
  #freed: Area[] = [];

  constructor(size: Size) {
    this.#size = size;
  }

  /** A place for each, in order; or undefined, with nothing taken, if they do not all fit. */
  claim(sizes: readonly Size[]): Area[] | undefined {
    const shelves = this.#shelves.map((shelf) => ({ ...shelf }));
    const freed = [...this.#freed];
    const places: Area[] = [];
    for (const [i, size] of [...sizes.entries()].sort((a, b) => b[1].height - a[1].height)) {
      const place = this.#place(size, shelves, freed);
      if (!place) return undefined;
      places[i] = place;
    }
    this.#shelves = shelves;
    this.#freed = freed;
    return places;
  }

  free(place: Area): void {
    this.#freed.push(place);
  }

  #place({ width, height }: Size, shelves: Area[], freed: Area[]): Area | undefined {
    const suits = (room: Area): boolean => room.height >= height && room.height <= 2 * height;
    const reused = freed.findIndex((room) => suits(room) && room.width >= width);
    if (reused >= 0) return freed.splice(reused, 1)[0];
    // A shelf's width is what is left of it, from its x on.
    let shelf = shelves.find((room) => suits(room) && room.width >= width);
    if (!shelf) {
      const y = shelves.reduce((sum, each) => sum + each.height, 0);
      if (y + height > this.#size.height || width > this.#size.width) return undefined;
      shelves.push((shelf = { x: 0, y, width: this.#size.width, height }));
    }
    shelf.x += width;
    shelf.width -= width;
    return { x: shelf.x - width, y: shelf.y, width, height: shelf.height };
  }
}

/** One texture of the atlas, premultiplied and with its smaller levels, as any renderer will upload it. */
export class Page {
  readonly number: number;
  readonly size: Size;
  readonly isNearest: boolean;
  readonly shelves: Shelves;
  readonly sheet: Pixels;
  readonly levels: readonly Area[];
  readonly cells = new Set<Cell>();
  /** Rises with each cell that is painted. */
  version = 0;

  constructor(number: number, size: Size, isNearest: boolean) {
    this.number = number;
    this.size = size;
    this.isNearest = isNearest;
    this.shelves = new Shelves(size);
    const { width, height, levels } = layOutSheet(size);
    this.sheet = { width, height, data: new Uint8Array(4 * width * height) };
    this.levels = levels;
  }

  /** The areas to upload for what has been painted since a version: each cell, or one round them all. */
  changedSince(version: number): Area[] {
    const cells = [...this.cells].filter((cell) => cell.version > version);
    let [x, y, right, bottom] = [this.size.width, this.size.height, 0, 0];
    for (const cell of cells) {
      x = Math.min(x, cell.x);
      y = Math.min(y, cell.y);
      right = Math.max(right, cell.x + cell.width);
      bottom = Math.max(bottom, cell.y + cell.height);
    }
    const [width, height] = [right - x, bottom - y];
    return width * height < UPLOAD_PIXELS * cells.length ? [{ x, y, width, height }] : cells;
  }

  /** Paints an image, which has `density` pixels to a world unit, at a place from `shelves`. */
  paint(image: Pixels, place: Area, density: number): { cell: Cell; region: AtlasRegion } {
    const cell = { ...place, version: ++this.version };
    this.cells.add(cell);
    paintAreas(image, this.sheet, areasOf({ ...place, ...cellSize(image) }, this.levels), MARGIN);
    const [x, y] = [place.x + MARGIN, place.y + MARGIN];
    const region = {
      u0: x / this.size.width,
      v0: y / this.size.height,
      u1: (x + image.width) / this.size.width,
      v1: (y + image.height) / this.size.height,
      width: image.width / density,
      height: image.height / density,
      page: this.number,
    };
    return { cell, region };
  }
}
