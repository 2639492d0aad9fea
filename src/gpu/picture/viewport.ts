import type { Backend } from '../backend.ts';
import type { Feature } from '../feature.ts';
import type { TierBudget } from '../frame/tiers.ts';
import type { Size } from '../images/sheet.ts';
import { hasLight, type Pass, planPasses } from './passes.ts';
import { lightSize, pictureSize, type ViewSizes } from './resources.ts';

const isSame = (a: Size, b: Size): boolean => a.width === b.width && a.height === b.height;

/** The picture's sizes, and the passes that suit them. */
export class Viewport implements ViewSizes {
  /** The view in CSS pixels. */
  css: Size = { width: 1, height: 1 };
  picture: Size = this.css;
  /** The size that dots are drawn at. */
  light: Size = this.css;
  /** What the picture shows, in world units. */
  readonly view: Size = { width: 1280, height: 720 };
  passes: readonly Pass[] = [];
  readonly #gpu: Backend;
  readonly #tier: TierBudget;
  readonly #transparent: boolean;
  /** Whether the passes have post-processing; null when they must be planned again. */
  #post: boolean | null = null;

  constructor(gpu: Backend, tier: TierBudget, transparent: boolean) {
    this.#gpu = gpu;
    this.#tier = tier;
    this.#transparent = transparent;
  }

  /** Whether the light is smaller than the picture. */
  get scalesLight(): boolean {
    return !isSame(this.light, this.picture);
  }

  /** Takes a new size. The textures follow at the next picture, since resizing blanks a canvas. */
  resize(css: Size, ratio: number, maxPixels: number): void {
    const picture =
      this.#gpu.fixedSize ?? pictureSize(css, ratio, maxPixels, this.#gpu.maxTextureSide);
    if (!isSame(css, this.css) || !isSame(picture, this.picture)) this.#post = null;
    this.css = css;
    this.picture = picture;
  }

  /** Plans the passes for the next picture, and says whether they or the sizes have changed. */
  prepare(wantsPost: boolean, features: readonly Feature[], hasNewFeatures: boolean): boolean {
    const post = wantsPost && this.#tier.post && this.#gpu.hasHdr;
    if (post === this.#post && !hasNewFeatures) return false;
    this.#post = post;
    const style = { post, dots: this.#gpu.dots, transparent: this.#transparent };
    this.passes = planPasses(style, features);
    this.light = hasLight(style) ? lightSize(this.css, this.picture, this.#tier) : this.picture;
    return true;
  }

  /** Shows all of a view, and more where the picture has another shape. One of no size is ignored. */
  show({ width, height }: Size): void {
    if (!(width > 0 && height > 0 && Number.isFinite(Math.fround(width + height)))) return;
    const shape = this.#gpu.fixedSize ?? this.css;
    const aspect = shape.width / shape.height;
    this.view.width = Math.max(width, height * aspect);
    this.view.height = Math.max(height, width / aspect);
  }
}
