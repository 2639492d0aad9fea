import { RECORD_ROWS } from '../frame/frame.ts';
import { RECORD_WORDS, RECORDS_PER_ROW } from '../frame/layout.ts';
import type { TierBudget } from '../frame/tiers.ts';

/** A size in pixels. */
export interface Size {
  width: number;
  height: number;
}

/** A texture that a back end must hold. */
export interface TextureSpec extends Size {
  format: 'rgba8unorm' | 'rgba16float' | 'rgba32float';
  /** What it holds at first, if not zeros. */
  data?: Uint8ClampedArray<ArrayBuffer> | Uint8Array<ArrayBuffer>;
}

/** The levels of the bloom chain, each half the size of the last. */
export const BLOOM_LEVELS = ['bloom0', 'bloom1', 'bloom2', 'bloom3', 'bloom4'] as const;

/** A texture that passes draw into. On WebGPU `light` is a buffer of that size. */
export type TargetName =
  | 'sky'
  | 'dust'
  | 'forces'
  | 'nebula'
  | 'light'
  | 'scene'
  | (typeof BLOOM_LEVELS)[number];

/** Any texture that the shaders bind. */
export type TextureName = TargetName | 'records' | 'atlas';

/** The textures whose size never changes. */
export const FIXED_TEXTURES = {
  records: {
    width: (RECORDS_PER_ROW * RECORD_WORDS) / 4,
    height: RECORD_ROWS,
    format: 'rgba32float',
  },
  sky: { width: 512, height: 512, format: 'rgba8unorm' },
  dust: { width: 512, height: 512, format: 'rgba8unorm' },
} satisfies Partial<Record<TextureName, TextureSpec>>;

const FORCE_PIXELS = 320 * 180;
const NEBULA_SCALE = 1 / 3;
const NEBULA_PIXELS = 640 * 360;
/** With the first level this size on any display, a glow spreads over the same share of the view. */
const BLOOM_PIXELS = 640 * 360;
const LEAST_LIGHT_PIXELS = 1280 * 720;
const BYTES_PER_TEXEL = { rgba8unorm: 4, rgba16float: 8, rgba32float: 16 };

const area = ({ width, height }: Size): number => width * height;

function scaled({ width, height }: Size, scale: number): Size {
  return {
    width: Math.max(1, Math.round(width * scale)),
    height: Math.max(1, Math.round(height * scale)),
  };
}

/** The same shape with at most about that many pixels. */
function shrunkTo(size: Size, pixels: number): Size {
  return scaled(size, Math.min(1, Math.sqrt(pixels / area(size))));
}

/** The picture's size for a view in CSS pixels: at the ratio, within the budget and the GPU's limit. */
export function pictureSize(css: Size, ratio: number, maxPixels: number, maxSide: number): Size {
  const longest = Math.max(css.width, css.height);
  return scaled(css, Math.min(ratio, Math.sqrt(maxPixels / area(css)), maxSide / longest));
}

/** The size of the particle light. It follows the CSS size, so the pixel ratio changes no particle. */
export function lightSize(css: Size, picture: Size, tier: TierBudget): Size {
  return shrunkTo(picture, Math.min(Math.max(area(css), LEAST_LIGHT_PIXELS), tier.lightPixels));
}

/** The targets whose size follows the picture's. */
export function sizedTargets(
  picture: Size,
  light: Size | null,
  post: boolean,
): Map<TargetName, TextureSpec> {
  const targets = new Map<TargetName, TextureSpec>();
  targets.set('forces', { ...shrunkTo(picture, FORCE_PIXELS), format: 'rgba8unorm' });
  targets.set('nebula', {
    ...shrunkTo(scaled(picture, NEBULA_SCALE), NEBULA_PIXELS),
    format: 'rgba8unorm',
  });
  if (light) targets.set('light', { ...light, format: 'rgba16float' });
  if (!post) return targets;
  targets.set('scene', { ...picture, format: 'rgba16float' });
  const first = shrunkTo(picture, BLOOM_PIXELS);
  BLOOM_LEVELS.forEach((name, level) =>
    targets.set(name, { ...scaled(first, 0.5 ** level), format: 'rgba16float' }),
  );
  return targets;
}

/** The memory that a texture takes. */
export function textureBytes(spec: TextureSpec): number {
  return area(spec) * BYTES_PER_TEXEL[spec.format];
}
