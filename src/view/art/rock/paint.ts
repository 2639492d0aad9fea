import { clamp, smoothstepRange } from '../../../engine/index.ts';
import { ROCK_OUTLINES } from '../../../game/world/rocks.ts';
import type { Cell } from '../kit/cell.ts';
import { chipTile, cloudTile, crackTile, seeded, tileIndex } from '../kit/noise.ts';
import { carveBoulder, strikeCraters } from './heights.ts';
import { Speck, type Surface } from './surfaces.ts';

/** The radius, in world units, of a rock or a structure whose sprite is drawn at its region's size. */
export const ROCK_ART_RADIUS = 100;

/** Noise tiles that all rocks share, each at its own offset. */
type Tiles = Record<'crags' | 'grain' | 'strata' | 'cracks', Float32Array>;

const SUN = { x: -0.56, y: -0.56, z: 0.61 };
/** Height that a sunbeam loses over one diagonal pixel. */
const SUN_DROP = SUN.z / -SUN.x;
const BACKLIGHT = { x: 0.66, y: 0.72, z: -0.2 };
/** No texture raises a pixel that lies this far below the outline into sight. */
const OUT_OF_SIGHT = -24;

/** The heights of a pale lip above the outline and of a dark line below it, which set a rock off from any sky. */
const EDGE = { pale: 11, dark: 15 };

/** The pixels along a normal map. A blast is brief, and its light needs less detail than the paint. */
const NORMALS_SIDE = 128;

/** Pixels by which each outline's noise is moved from the last one's, so that no two share a texture. */
const NOISE_SHIFT = 67;

let sharedTiles: Tiles | undefined;

function makeTiles(): Tiles {
  return {
    crags: chipTile(3, 52, 40),
    grain: cloudTile(4, [
      [16, 1.8],
      [32, 1],
      [64, 0.55],
      [128, 0.28],
    ]),
    strata: cloudTile(5, [
      [2, 1],
      [4, 0.6],
      [8, 0.3],
      [16, 0.16],
      [64, 0.04],
    ]),
    cracks: crackTile(6, 5),
  };
}

/** A rock's heights, and the tiles that its painting goes on with. */
function carve(
  cell: Cell,
  outline: number,
  surface: Surface,
): { heights: Float32Array; tiles: Tiles } {
  const tiles = (sharedTiles ??= makeTiles());
  const random = seeded(outline + 11);
  const radius = ROCK_ART_RADIUS * cell.density;
  const heights = carveBoulder(cell, ROCK_OUTLINES[outline]!, radius, random);
  if (surface.hasCraters) strikeCraters(heights, cell, radius, random);
  roughen(heights, cell, surface, tiles, outline * NOISE_SHIFT);
  return { heights, tiles };
}

/** That rock's normal map, with green up. */
export function paintRockNormals(cell: Cell, outline: number, surface: Surface): ImageData {
  const { heights } = carve(cell, outline, surface);
  const image = new ImageData(NORMALS_SIDE, NORMALS_SIDE);
  const step = cell.width / NORMALS_SIDE;
  const heightAt = (x: number, y: number): number =>
    heights[Math.floor(y * step) * cell.width + Math.floor(x * step)]!;
  for (let y = 1; y < NORMALS_SIDE - 1; y++) {
    for (let x = 1; x < NORMALS_SIDE - 1; x++) {
      if (heightAt(x + 0.5, y + 0.5) < OUT_OF_SIGHT / 2) continue;
      const right = (heightAt(x - 0.1, y + 0.5) - heightAt(x + 1.1, y + 0.5)) / (1.2 * step);
      const up = (heightAt(x + 0.5, y + 1.1) - heightAt(x + 0.5, y - 0.1)) / (1.2 * step);
      const z = 1 / Math.hypot(1, right, up);
      const normal = [right * z, up * z, z].map((part) => 127.5 * (1 + part));
      image.data.set([...normal, 255], 4 * (y * NORMALS_SIDE + x));
    }
  }
  return image;
}

/** The rock for one entry of `ROCK_OUTLINES`, lit from the upper left. */
export function paintRock(cell: Cell, outline: number, surface: Surface): ImageData {
  const { heights, tiles } = carve(cell, outline, surface);
  return shade(heights, cell, surface, tiles, outline * NOISE_SHIFT);
}

function sample(speck: Speck, tiles: Tiles, x: number, y: number): void {
  const near = tileIndex(x, y);
  const far = tileIndex(y + 90, 40 - x);
  speck.crag = tiles.crags[near]!;
  speck.band = tiles.strata[near]!;
  speck.grain = tiles.grain[far]!;
  speck.patch = tiles.strata[far]!;
  speck.crack = tiles.cracks[tileIndex(x + 1.6 * speck.grain, y + 14 * speck.band)]!;
}

function roughen(
  heights: Float32Array,
  { width, height }: Cell,
  surface: Surface,
  tiles: Tiles,
  shift: number,
): void {
  const speck = new Speck();
  for (let y = 0, i = 0; y < height; y++) {
    for (let x = 0; x < width; x++, i++) {
      speck.level = heights[i]!;
      if (speck.level < OUT_OF_SIGHT) continue;
      sample(speck, tiles, x + shift, y + 2 * shift);
      surface.roughen(speck);
      heights[i] = speck.level;
    }
  }
}

function shade(
  heights: Float32Array,
  { width, height }: Cell,
  surface: Surface,
  tiles: Tiles,
  shift: number,
): ImageData {
  const image = new ImageData(width, height);
  const { data } = image;
  const speck = new Speck();
  // The height of the shadow along each diagonal, carried down from the upper left.
  const horizon = new Float32Array(width + height);
  for (let y = 1; y < height - 1; y++) {
    for (let x = 1; x < width - 1; x++) {
      const i = y * width + x;
      const level = heights[i]!;
      data[i * 4 + 3] = 255 * smoothstepRange(-EDGE.dark, -EDGE.dark / 2, level);
      if (level < -2) continue;
      const diagonal = x - y + height;
      const shadowTop = Math.max(level, horizon[diagonal]! - SUN_DROP);
      horizon[diagonal] = shadowTop;

      const slopeX = (heights[i - 1]! - heights[i + 1]!) / 2;
      const slopeY = (heights[i - width]! - heights[i + width]!) / 2;
      const z = 1 / Math.sqrt(1 + slopeX * slopeX + slopeY * slopeY);
      const facing = clamp((slopeX * SUN.x + slopeY * SUN.y + SUN.z) * z, 0, 1);
      const back = clamp((slopeX * BACKLIGHT.x + slopeY * BACKLIGHT.y + BACKLIGHT.z) * z, 0, 1);
      speck.level = level;
      speck.up = z;
      speck.sun = facing * (0.35 + 0.65 * facing) * (1 - clamp((shadowTop - level) / 4, 0, 1));
      speck.rim = back * back * (0.3 + 1.3 * smoothstepRange(26, 0, level));
      speck.rim += 0.6 * smoothstepRange(EDGE.pale, EDGE.pale / 3, level);
      sample(speck, tiles, x + shift, y + 2 * shift);
      surface.color(speck);
      const stone = Math.min(1, level / 4 + 0.5);
      data[i * 4] = speck.red * stone;
      data[i * 4 + 1] = speck.green * stone;
      data[i * 4 + 2] = speck.blue * stone;
    }
  }
  return image;
}
