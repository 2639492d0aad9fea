import { ROCK_OUTLINES } from '../../../game/content/rocks.ts';
import type { Cell } from '../kit/cell.ts';
import { chipTile, cloudTile, seeded, tileIndex } from '../kit/noise.ts';
import { saturate, smoothstep } from '../kit/ramp.ts';
import { ROCK_ART_RADIUS } from '../rocks.ts';
import { carveBoulder, strikeCraters } from './heights.ts';

/** Noise tiles that all rocks share, each at its own offset. */
interface Stone {
  readonly crags: Float32Array;
  readonly grain: Float32Array;
  readonly strata: Float32Array;
}

const SUN = { x: -0.56, y: -0.56, z: 0.61 };
/** Height that a sunbeam loses over one diagonal pixel. */
const SUN_DROP = SUN.z / -SUN.x;
const BACKLIGHT = { x: 0.66, y: 0.72, z: -0.2 };

let sharedStone: Stone | undefined;

/** The asteroid for one entry of `ROCK_OUTLINES`, lit from the upper left. */
export function paintRock(cell: Cell, index: number): ImageData {
  const stone = (sharedStone ??= {
    crags: chipTile(3, 44, 46),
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
  });
  const random = seeded(index + 11);
  const radius = ROCK_ART_RADIUS * cell.density;
  const shift = index * 67;
  const heights = carveBoulder(cell, ROCK_OUTLINES[index]!, radius, random);
  strikeCraters(heights, cell, radius, random);
  roughen(heights, cell, stone, shift);
  return shade(heights, cell, stone, shift);
}

function roughen(
  heights: Float32Array,
  { width, height }: Cell,
  stone: Stone,
  shift: number,
): void {
  const { crags, grain, strata } = stone;
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const near = tileIndex(x + shift, y - shift);
      const far = tileIndex(y + shift, shift - x);
      const broken =
        0.1 + 0.8 * saturate(0.3 + strata[far]! + smoothstep(70, 0, heights[y * width + x]!));
      heights[y * width + x]! += crags[near]! * broken + grain[far]! * 0.6 + strata[near]! * 5;
    }
  }
}

function shade(
  heights: Float32Array,
  { width, height }: Cell,
  stone: Stone,
  shift: number,
): ImageData {
  const image = new ImageData(width, height);
  const { data } = image;
  const { crags, grain, strata } = stone;
  // The height of the shadow along each diagonal, carried down from the upper left.
  const horizon = new Float32Array(width + height);
  for (let y = 1; y < height - 1; y++) {
    for (let x = 1; x < width - 1; x++) {
      const i = y * width + x;
      const level = heights[i]!;
      if (level < -2) continue;
      const diagonal = x - y + height;
      const shadowTop = Math.max(level, horizon[diagonal]! - SUN_DROP);
      horizon[diagonal] = shadowTop;

      const slopeX = (heights[i - 1]! - heights[i + 1]!) / 2;
      const slopeY = (heights[i - width]! - heights[i + width]!) / 2;
      const z = 1 / Math.sqrt(1 + slopeX * slopeX + slopeY * slopeY);
      const facing = saturate((slopeX * SUN.x + slopeY * SUN.y + SUN.z) * z);
      const sun = facing * (0.35 + 0.65 * facing) * (1 - saturate((shadowTop - level) / 4));
      const back = saturate((slopeX * BACKLIGHT.x + slopeY * BACKLIGHT.y + BACKLIGHT.z) * z);
      const rim = back * back * (0.3 + 1.3 * smoothstep(30, 0, level));

      const near = tileIndex(x + shift, y - shift);
      const band = strata[near]!;
      const tone = 1 + 0.009 * crags[near]! + 0.04 * grain[near]! + 0.12 * band;
      const vein =
        saturate(1 - Math.abs(band) * 28) * saturate(strata[tileIndex(y, x + shift)]! * 2 - 0.3);
      data[i * 4] = (9 + 8 * z + 84 * sun) * tone + 22 * rim + 4 * vein;
      data[i * 4 + 1] = (11 + 9 * z + 90 * sun) * tone + 122 * rim + 34 * vein;
      data[i * 4 + 2] = (20 + 13 * z + 98 * sun) * tone + 128 * rim + 40 * vein;
      data[i * 4 + 3] = 255 * (level / 4 + 0.5);
    }
  }
  return image;
}
