import type { AtlasRegion } from '../../gpu/index.ts';
import type { Cell } from './kit/cell.ts';
import { pack } from './pack.ts';
import type { SpriteRecipe } from './recipe.ts';
import { SPRITES } from './sprites.ts';

/** The atlas's greatest size in pixels. With its mip levels, it just fits the 4,096 px that every GPU has. */
export const ATLAS_LIMIT = { width: 2720, height: 4096 };
/** Regions start and end on multiples of this many pixels, so the atlas's four levels keep them apart. */
const GRID = 8;

/** The name of a sprite. */
export type SpriteId = keyof typeof SPRITES;

/** All sprites in one image. A hull's surface map lies directly below its region. */
export interface Atlas<Image = ImageBitmap> {
  readonly image: Image;
  readonly sprites: Record<SpriteId, AtlasRegion>;
}

interface Painted {
  id: string;
  isNormals: boolean;
  cell: Cell;
  pixels: ImageData;
  width: number;
  height: number;
}

/** Paints every sprite, in straight alpha. Each faces +x, and pivots on its centre. The build calls this. */
export function bakeAtlas(): Atlas<ImageData> {
  return assemble(Object.entries(SPRITES).flatMap(paint));
}

function paint([id, recipe]: [string, SpriteRecipe]): Painted[] {
  const cell = cellFor(recipe);
  return [recipe.paint(cell), recipe.paintNormals?.(cell) ?? []].flat().map((pixels, i) => {
    const { width, height } = pixels;
    const isNormals = i > 0;
    return {
      id,
      isNormals,
      cell: isNormals ? { ...cell, width, height } : cell,
      pixels,
      width,
      height,
    };
  });
}

function assemble(painted: readonly Painted[]): Atlas<ImageData> {
  const placed = pack(painted, ATLAS_LIMIT);
  const bottom = Math.max(...placed.map(({ box, y }) => y + box.height));
  const image = new ImageData(ATLAS_LIMIT.width, bottom + GRID);
  const sprites: Record<string, AtlasRegion> = {};
  for (const { box, x, y } of placed) {
    copyInto(image, box.pixels, x, y);
    const region = regionOf(box.cell, x, y, image);
    sprites[box.id] = { ...sprites[box.id]!, ...(box.isNormals ? { normals: region } : region) };
  }
  return { image, sprites: sprites as Atlas['sprites'] };
}

function cellFor({ size: [width, height], density }: SpriteRecipe): Cell {
  const toPixels = (units: number): number => Math.ceil((units * density) / GRID) * GRID;
  return { width: toPixels(width), height: toPixels(height), density };
}

function regionOf(
  { width, height, density }: Cell,
  x: number,
  y: number,
  image: ImageData,
): AtlasRegion {
  return {
    u0: x / image.width,
    v0: y / image.height,
    u1: (x + width) / image.width,
    v1: (y + height) / image.height,
    width: width / density,
    height: height / density,
  };
}

function copyInto(target: ImageData, source: ImageData, x: number, y: number): void {
  const stride = source.width * 4;
  for (let row = 0; row < source.height; row++) {
    const pixels = source.data.subarray(row * stride, (row + 1) * stride);
    target.data.set(pixels, ((y + row) * target.width + x) * 4);
  }
}
