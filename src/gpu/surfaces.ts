import type { Backend } from './backend.ts';
import type { TierBudget } from './frame/tiers.ts';
import { layOutSheet, paintSheet, type Pixels } from './picture/atlas.ts';
import { type Pass, planPasses } from './picture/passes.ts';
import {
  FIXED_TEXTURES,
  lightSize,
  pictureSize,
  type Size,
  sizedTargets,
  type TextureName,
  type TextureSpec,
} from './picture/targets.ts';

/** Something that takes GPU memory. A buffer's width is its length in elements, and its height 1. */
export interface Resource extends Size {
  name: string;
  bytes: number;
}

/** Keeps a back end's textures the right size for the view, and knows what they cost. */
export class Surfaces {
  readonly resources = new Map<string, Resource>();
  /** The view in CSS pixels. */
  css: Size = { width: 1, height: 1 };
  picture: Size = this.css;
  /** The size that particles are drawn at. */
  light: Size = this.css;
  /** The passes that suit the textures as they are now. */
  passes: readonly Pass[] = [];
  readonly #backend: Backend;
  readonly #tier: TierBudget;
  #sized: TextureName[] = [];
  /** Whether the textures were made for post-processing; null when they must be made again. */
  #madeForPost: boolean | null = null;

  constructor(backend: Backend, tier: TierBudget) {
    this.#backend = backend;
    this.#tier = tier;
    for (const [name, spec] of Object.entries(FIXED_TEXTURES)) this.#set(name as TextureName, spec);
  }

  /** Uploads an image with its smaller copies. Throws if it is malformed, or too large for the GPU. */
  setAtlas(image: Pixels): void {
    const { width, height, data } = image;
    if (!(width >= 1 && data?.length === 4 * width * height && height >= 1)) {
      throw new TypeError(
        `An atlas is { width, height, data } with 4 bytes a pixel, as an ImageData is; this one is ${width}×${height} with ${data?.length ?? 'no'} bytes.`,
      );
    }
    const sheet = layOutSheet(image);
    if (Math.max(sheet.width, sheet.height) > this.#backend.maxTextureSide) {
      throw new RangeError(
        `A ${width}×${height} atlas takes ${sheet.width}×${sheet.height} with its smaller copies, past this GPU's ${this.#backend.maxTextureSide} px.`,
      );
    }
    this.#set('atlas', { ...paintSheet(image), format: 'rgba8unorm' });
  }

  /** Takes a new size. The textures follow at the next `prepare`, since resizing blanks a canvas. */
  resize(css: Size, ratio: number, maxPixels: number): void {
    const picture =
      this.#backend.fixedSize ?? pictureSize(css, ratio, maxPixels, this.#backend.maxTextureSide);
    const isSame = (a: Size, b: Size): boolean => a.width === b.width && a.height === b.height;
    if (!isSame(css, this.css) || !isSame(picture, this.picture)) this.#madeForPost = null;
    this.css = css;
    this.picture = picture;
  }

  /** Makes the textures for the next picture, if they are not there already. */
  prepare(wantsPost: boolean): void {
    const post = wantsPost && this.#tier.post && this.#backend.hasHdr;
    if (post === this.#madeForPost) return;
    this.#madeForPost = post;
    const { picture } = this;
    this.passes = planPasses(post, this.#backend.particles);
    const hasLight = this.passes.some((pass) => pass.name === 'resolve');
    this.light = hasLight ? lightSize(this.css, picture, this.#tier) : picture;

    this.#backend.setScreenSize(picture);
    this.resources.set('screen', {
      name: 'screen',
      ...picture,
      bytes: 4 * picture.width * picture.height,
    });
    for (const name of this.#sized) this.#set(name, null);
    const targets = sizedTargets(picture, hasLight ? this.light : null, post);
    for (const [name, spec] of targets) this.#set(name, spec);
    this.#sized = [...targets.keys()];
  }

  #set(name: TextureName, spec: TextureSpec | null): void {
    const bytes = this.#backend.setTexture(name, spec);
    if (spec) this.resources.set(name, { name, width: spec.width, height: spec.height, bytes });
    else this.resources.delete(name);
  }
}
