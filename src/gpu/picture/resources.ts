// Every texture that the shaders bind, and its size for a view. Each is made when a pass first needs it.

import { RECORD_ROWS } from '../frame/frame.ts';
import { FEATURE_ROWS, TABLE_WIDTH } from '../frame/layout.ts';
import type { TierBudget } from '../frame/tiers.ts';
import type { Size } from '../images/sheet.ts';

export const BYTES_PER_TEXEL = {
  r16float: 2,
  rg11b10ufloat: 4,
  rgba8unorm: 4,
  rgba16float: 8,
  rgba32float: 16,
  rgba32uint: 16,
};

/** How a texture's texels are stored. */
export type Format = keyof typeof BYTES_PER_TEXEL;

/** A texture as a back end makes it. */
export interface TextureSpec extends Size {
  format: Format;
  sampler: 'clamped' | 'tiled' | 'nearest';
  /** Whether passes draw into it. Otherwise it is copied into. */
  isTarget: boolean;
}

/** The sizes of the picture and of the particle light. */
export interface ViewSizes {
  picture: Size;
  light: Size;
}

/** A texture as a table describes it. */
export interface Resource extends Omit<TextureSpec, 'width' | 'height'> {
  /** Without one, it grows with what it holds. */
  size?: (view: ViewSizes) => Size;
  /** Whether it keeps its contents from picture to picture, and so through a resize. */
  lasts: boolean;
}

const FORCE_PIXELS = 320 * 180;
const NEBULA_SCALE = 1 / 3;
const NEBULA_PIXELS = 640 * 360;
/** With the first level this size on any display, a glow spreads over the same share of the view. */
const BLOOM_PIXELS = 640 * 360;
const MIN_LIGHT_PIXELS = 1280 * 720;

const area = ({ width, height }: Size): number => width * height;

function scaled({ width, height }: Size, scale: number): Size {
  return {
    width: Math.max(1, Math.round(width * scale)),
    height: Math.max(1, Math.round(height * scale)),
  };
}

/** The same shape with at most about that many pixels. */
export function shrunkTo(size: Size, pixels: number): Size {
  return scaled(size, Math.min(1, Math.sqrt(pixels / area(size))));
}

/** A texture that passes draw into, and that is made again when the view changes. */
export const target = (format: Format, size: (view: ViewSizes) => Size): Resource => ({
  format,
  size,
  sampler: 'clamped',
  isTarget: true,
  lasts: false,
});
const bloom = (level: number): Resource =>
  target('rg11b10ufloat', ({ picture }) => scaled(shrunkTo(picture, BLOOM_PIXELS), 0.5 ** level));

const DATA: Resource = { format: 'rgba32float', sampler: 'nearest', isTarget: false, lasts: true };
const LIGHT = target('rgba16float', ({ light }) => light);
const TILE: Resource = {
  ...target('rgba8unorm', () => ({ width: 512, height: 512 })),
  sampler: 'tiled',
  lasts: true,
};

/**
 * The renderer's textures, except the atlas's pages. On a GPU that cannot draw into a format, packed
 * floats fall back to half-floats, and half-floats to 8 bits.
 */
export const RESOURCES = {
  /** What a shader reads in place of a texture that nothing has needed. */
  blank: { ...DATA, format: 'rgba8unorm', size: () => ({ width: 1, height: 1 }) },
  records: { ...DATA, size: () => ({ width: TABLE_WIDTH, height: RECORD_ROWS + FEATURE_ROWS }) },
  tables: DATA,
  plan: DATA,
  state: { ...DATA, format: 'rgba32uint' },
  billboards: { ...DATA, format: 'rgba32uint' },
  sky: TILE,
  dust: TILE,
  forces: target('rgba16float', ({ picture }) => shrunkTo(picture, FORCE_PIXELS)),
  nebula: target('rgba8unorm', ({ picture }) =>
    shrunkTo(scaled(picture, NEBULA_SCALE), NEBULA_PIXELS),
  ),
  light: LIGHT,
  /** What WebGPU splats into: buffers of that size, which `shaders/particles/sums.wgsl` describes. */
  sums: LIGHT,
  scene: target('rgba16float', ({ picture }) => picture),
  bloom0: bloom(0),
  bloom1: bloom(1),
  bloom2: bloom(2),
  bloom3: bloom(3),
  bloom4: bloom(4),
  /** A transparent picture, before its light is given an alpha. */
  finished: target('rgba8unorm', ({ picture }) => picture),
} satisfies Record<string, Resource>;

/** A texture of `RESOURCES`, a feature's, or a page of the atlas. */
export type TextureName = keyof typeof RESOURCES | (string & {});

/** The picture's size for a view in CSS pixels: at the ratio, within the budget and the GPU's limit. */
export function pictureSize(css: Size, ratio: number, maxPixels: number, maxSide: number): Size {
  const longest = Math.max(css.width, css.height);
  return scaled(css, Math.min(ratio, Math.sqrt(maxPixels / area(css)), maxSide / longest));
}

/** The size of the particle light. It follows the CSS size, so the pixel ratio changes no particle. */
export function lightSize(css: Size, picture: Size, tier: TierBudget): Size {
  return shrunkTo(picture, Math.min(Math.max(area(css), MIN_LIGHT_PIXELS), tier.lightPixels));
}
