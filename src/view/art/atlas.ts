import type { AtlasRegion } from '../../gpu/index.ts';
import type { Cell } from './kit/cell.ts';
import { isReadBackScrambled } from './kit/read-back.ts';
import { pack } from './pack.ts';
import type { SpriteRecipe } from './recipe.ts';
import { SPRITES } from './sprites.ts';

/** With its smaller copies beside it, this just fits the 4,096 px that every GPU has. */
const ATLAS_SIZE = { width: 2720, height: 4096 };
/** Regions start and end on multiples of this many pixels, so the atlas's four levels keep them apart. */
const GRID = 8;

/** The name of a sprite. */
export type SpriteId = keyof typeof SPRITES;

/** All sprites in one straight-alpha image. A hull's surface map lies directly below its region. */
export interface Atlas {
  readonly image: ImageData;
  readonly sprites: Record<SpriteId, AtlasRegion>;
  /** The browser hid what was painted, so most sprites are squares of noise. */
  readonly isScrambled: boolean;
}

interface Painted {
  id: string;
  cell: Cell;
  pixels: ImageData;
  width: number;
  height: number;
}

/** Draws every sprite, and lets the page answer between them. Each faces +x, and pivots on its centre. */
export async function bakeAtlas(): Promise<Atlas> {
  const painted = [];
  for (const entry of Object.entries(SPRITES)) {
    painted.push(paint(entry));
    await nextTask();
  }
  return assemble(painted);
}

/** A timer would wait 4 ms each time, and a second in a hidden tab. */
function nextTask(): Promise<unknown> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.addEventListener('message', resolve);
    port1.start();
    port2.postMessage(null);
  });
}

function paint([id, recipe]: [string, SpriteRecipe]): Painted {
  const cell = cellFor(recipe);
  const pixels = recipe.paint(cell);
  return { id, cell, pixels, width: pixels.width, height: pixels.height };
}

function assemble(painted: readonly Painted[]): Atlas {
  const image = new ImageData(ATLAS_SIZE.width, ATLAS_SIZE.height);
  const sprites: Record<string, AtlasRegion> = {};
  for (const { box, x, y } of pack(painted, ATLAS_SIZE)) {
    copyInto(image, box.pixels, x, y);
    sprites[box.id] = regionOf(box.cell, x, y);
  }
  return { image, sprites: sprites as Atlas['sprites'], isScrambled: isReadBackScrambled() };
}

function cellFor({ size: [width, height], density }: SpriteRecipe): Cell {
  const toPixels = (units: number): number => Math.ceil((units * density) / GRID) * GRID;
  return { width: toPixels(width), height: toPixels(height), density };
}

function regionOf({ width, height, density }: Cell, x: number, y: number): AtlasRegion {
  return {
    u0: x / ATLAS_SIZE.width,
    v0: y / ATLAS_SIZE.height,
    u1: (x + width) / ATLAS_SIZE.width,
    v1: (y + height) / ATLAS_SIZE.height,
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
