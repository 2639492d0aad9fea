import type { Backend } from '../backend.ts';
import type { Images } from '../images/images.ts';
import type { Page } from '../images/page.ts';
import {
  areasOf,
  type AtlasImage,
  checkAtlas,
  layOutSheet,
  paintSheet,
  type Pixels,
  type Sheet,
  type Size,
} from '../images/sheet.ts';
import type { Memory } from '../memory.ts';
import type { Uniforms } from './uniforms.ts';

const WHITE_PIXEL: Pixels = { width: 1, height: 1, data: new Uint8Array([255, 255, 255, 255]) };

/** Keeps the GPU's pages like the frame's. A page is uploaded when something on it is first drawn. */
export class Atlas {
  readonly #gpu: Backend;
  readonly #memory: Memory;
  readonly #uniforms: Uniforms;
  /** By number: the page that the uniforms describe, and its version on the GPU, if it is there. */
  readonly #known: ({ page: Page; version?: number } | undefined)[] = [];

  constructor(gpu: Backend, memory: Memory, uniforms: Uniforms) {
    this.#gpu = gpu;
    this.#memory = memory;
    this.#uniforms = uniforms;
    this.setFirstPage(WHITE_PIXEL);
  }

  /** Uploads an image with its smaller copies. Throws if it is malformed, or too large for the GPU. */
  setFirstPage(image: AtlasImage): void {
    checkAtlas(image);
    const sheet = layOutSheet(image);
    if (Math.max(sheet.width, sheet.height) > this.#gpu.maxTextureSide) {
      throw new RangeError(
        `A ${image.width}×${image.height} atlas takes ${sheet.width}×${sheet.height} with its smaller copies, past this GPU's ${this.#gpu.maxTextureSide} px.`,
      );
    }
    if ('data' in image) this.#upload(0, paintSheet(image), false);
    else this.#uploadBitmap(image, sheet);
    this.#uniforms.setPage(0, image, false);
  }

  /** Takes note of pages that have come or gone. */
  follow({ pages }: Images): void {
    for (let number = 1; number < Math.max(pages.length, this.#known.length); number++) {
      const page = pages[number];
      if (page === this.#known[number]?.page) continue;
      this.#memory.setTexture(`page ${number}`, null);
      this.#known[number] = page && { page };
      if (page) this.#uniforms.setPage(number, page.size, page.isNearest);
    }
  }

  /** Brings a page up to date on the GPU. */
  need(number: number): void {
    const known = this.#known[number];
    if (!known || known.version === known.page.version) return;
    const { page, version } = known;
    const { sheet } = page;
    known.version = page.version;
    if (version === undefined) return this.#upload(number, sheet, page.isNearest);
    for (const cell of page.cells)
      for (const area of cell.version > version ? areasOf(cell, page.levels) : [])
        this.#gpu.writeTexture(`page ${number}`, sheet.data, sheet.width, area);
  }

  #allocate(number: number, { width, height }: Size, isNearest: boolean): void {
    const sampler = isNearest ? 'nearest' : 'clamped';
    this.#memory.setTexture(`page ${number}`, {
      width,
      height,
      format: 'rgba8unorm',
      sampler,
      isTarget: false,
    });
  }

  #upload(number: number, { width, height, data }: Pixels, isNearest: boolean): void {
    this.#allocate(number, { width, height }, isNearest);
    this.#gpu.writeTexture(`page ${number}`, data, width, { x: 0, y: 0, width, height });
  }

  /** The browser halves it, so that no pixel is read into JavaScript. */
  #uploadBitmap(bitmap: ImageBitmap, sheet: Sheet): void {
    this.#allocate(0, sheet, false);
    let image: ImageBitmap | OffscreenCanvas = bitmap;
    for (const level of sheet.levels) {
      if (level.x + level.y > 0) {
        const smaller = new OffscreenCanvas(level.width, level.height);
        smaller.getContext('2d')!.drawImage(image, 0, 0, level.width, level.height);
        image = smaller;
      }
      this.#gpu.writeImage('page 0', image, level);
    }
  }
}
