import type { Backend } from '../backend.ts';
import { nextTask } from '../deadline.ts';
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

/** The pixels of a bitmap that are uploaded in one task. */
const BAND_PIXELS = 2_500_000;

/** Keeps the GPU's pages like the frame's. A page is uploaded when something on it is first drawn. */
export class Atlas {
  readonly #gpu: Backend;
  readonly #memory: Memory;
  readonly #uniforms: Uniforms;
  /** By number: the page that the uniforms describe, and its version on the GPU, if it is there. */
  readonly #known: ({ page: Page; version?: number } | undefined)[] = [];
  /** What is left to upload of a bitmap. */
  #steps: (() => void)[] = [];

  constructor(gpu: Backend, memory: Memory, uniforms: Uniforms) {
    this.#gpu = gpu;
    this.#memory = memory;
    this.#uniforms = uniforms;
    void this.setFirstPage(WHITE_PIXEL);
  }

  /**
   * Uploads an image with its smaller copies. Throws if it is malformed, or too large for the GPU. A
   * bitmap takes several tasks, unless a picture needs it sooner.
   */
  setFirstPage(image: AtlasImage): Promise<void> {
    checkAtlas(image);
    const sheet = layOutSheet(image);
    if (Math.max(sheet.width, sheet.height) > this.#gpu.maxTextureSide) {
      throw new RangeError(
        `A ${image.width}×${image.height} atlas takes ${sheet.width}×${sheet.height} with its smaller copies, past this GPU's ${this.#gpu.maxTextureSide} px.`,
      );
    }
    this.cancel();
    if ('data' in image) this.#upload(0, paintSheet(image), false);
    else this.#queueBitmap(image, sheet);
    this.#uniforms.setPage(0, image, false);
    return this.#takeSteps();
  }

  /** Drops what is left to upload. */
  cancel(): void {
    this.#steps = [];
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
    while (this.#steps.length > 0) this.#steps.shift()!();
    const known = this.#known[number];
    if (!known || known.version === known.page.version) return;
    const { page, version } = known;
    const { sheet } = page;
    known.version = page.version;
    if (version === undefined) return this.#upload(number, sheet, page.isNearest);
    for (const changed of page.changedSince(version))
      for (const area of areasOf(changed, page.levels))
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

  async #takeSteps(): Promise<void> {
    while (this.#steps.length > 0) {
      this.#steps.shift()!();
      await nextTask();
    }
  }

  /** The browser halves it, so that no pixel is read into JavaScript. */
  #queueBitmap(bitmap: ImageBitmap, sheet: Sheet): void {
    this.#allocate(0, sheet, false);
    const { width, height } = bitmap;
    const rows = Math.ceil(BAND_PIXELS / width);
    for (let y = 0; y < height; y += rows) {
      const band = { x: 0, y, width, height: Math.min(rows, height - y) };
      this.#steps.push(() => this.#gpu.writeImage('page 0', bitmap, band, y));
    }
    let image: ImageBitmap | OffscreenCanvas = bitmap;
    for (const level of sheet.levels.slice(1))
      this.#steps.push(() => {
        const smaller = new OffscreenCanvas(level.width, level.height);
        smaller.getContext('2d')!.drawImage(image, 0, 0, level.width, level.height);
        this.#gpu.writeImage('page 0', (image = smaller), level, 0);
      });
  }
}
