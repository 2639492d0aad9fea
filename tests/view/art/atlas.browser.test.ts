import { describe, expect, test } from 'vitest';
import { loadAtlas } from '../../../src/app/boot/art.ts';
import { ATLAS_LIMIT, bakeAtlas, type SpriteId } from '../../../src/view/art/atlas.ts';
import { CAST } from '../../../src/view/art/cast.ts';
import { areaOf, cutOut } from '../../../src/view/art/cut-out.ts';

const GRID = 8;
/** Samples along each side of a silhouette. */
const SAMPLES = 48;
/** The most area that two silhouettes may share, as a part of what they cover together. */
const MOST_ALIKE = 0.75;

const atlas = bakeAtlas();
const ids = Object.keys(atlas.sprites) as SpriteId[];

function pairs<T>(items: readonly T[]): [T, T][] {
  return items.flatMap((a, index) => items.slice(index + 1).map((b): [T, T] => [a, b]));
}

/** A sprite's pixel bounds in the atlas, with the surface map below a hull. */
function bounds(id: SpriteId): Record<'left' | 'top' | 'right' | 'bottom', number> {
  const { x, y, width, height } = areaOf(atlas, id);
  const rows = CAST.hulls.includes(id) ? 2 * height : height;
  return { left: x, top: y, right: x + width, bottom: y + rows };
}

function alphaAt({ data, width, height }: ImageData, x: number, y: number): number {
  return x < 0 || y < 0 || x >= width || y >= height ? 0 : data[(y * width + x) * 4 + 3]!;
}

/** The first and last column and row that hold a pixel more opaque than `alpha`. */
function extent(pixels: ImageData, alpha: number): ReturnType<typeof bounds> {
  const box = { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity };
  for (let y = 0; y < pixels.height; y++) {
    for (let x = 0; x < pixels.width; x++) {
      if (alphaAt(pixels, x, y) <= alpha) continue;
      box.left = Math.min(box.left, x);
      box.right = Math.max(box.right, x);
      box.top = Math.min(box.top, y);
      box.bottom = y;
    }
  }
  return box;
}

/** The sprite's solid parts, centred and scaled to fill a square. */
function silhouette(id: SpriteId): boolean[] {
  const pixels = cutOut(atlas, id);
  const { left, top, right, bottom } = extent(pixels, 127);
  const side = Math.max(right - left, bottom - top);
  const offset = (step: number): number => ((step + 0.5) / SAMPLES - 0.5) * side;
  return Array.from({ length: SAMPLES * SAMPLES }, (_, index) => {
    const x = Math.round((left + right) / 2 + offset(index % SAMPLES));
    const y = Math.round((top + bottom) / 2 + offset(Math.floor(index / SAMPLES)));
    return alphaAt(pixels, x, y) > 127;
  });
}

function likeness(a: boolean[], b: boolean[]): number {
  return (
    a.filter((solid, i) => solid && b[i]).length / a.filter((solid, i) => solid || b[i]).length
  );
}

describe.each(ids)('%s', (id) => {
  const pixels = cutOut(atlas, id);

  test('has solid pixels', () => {
    const { left, right } = extent(pixels, 127);
    expect(right).toBeGreaterThan(left);
  });

  test('stays clear of the edge of its region', () => {
    // The soft edge of a light may end in a trace that no screen shows.
    const { left, top, right, bottom } = extent(pixels, 2);
    expect(
      Math.min(left, top, pixels.width - 1 - right, pixels.height - 1 - bottom),
    ).toBeGreaterThan(0);
  });
});

test('regions lie on the grid, a gutter apart', () => {
  expect(ids.filter((id) => Object.values(bounds(id)).some((edge) => edge % GRID !== 0))).toEqual(
    [],
  );
  const crowded = pairs(ids).filter(([first, second]) => {
    const [a, b] = [bounds(first), bounds(second)];
    return Math.max(a.left - b.right, b.left - a.right, a.top - b.bottom, b.top - a.bottom) < GRID;
  });
  expect(crowded).toEqual([]);
});

test('at least a fifth of the atlas is free', () => {
  const used = ids
    .map(bounds)
    .reduce((sum, box) => sum + (box.right - box.left + GRID) * (box.bottom - box.top + GRID), 0);
  expect(used / (ATLAS_LIMIT.width * ATLAS_LIMIT.height)).toBeLessThan(0.8);
});

test('no two hulls, enemies or bosses have nearly the same silhouette', () => {
  const cast = Object.values(CAST)
    .flat()
    .map((id) => ({ id, shape: silhouette(id) }));
  const alike = pairs(cast)
    .map(([a, b]) => ({ pair: `${a.id} and ${b.id}`, likeness: likeness(a.shape, b.shape) }))
    .filter((entry) => entry.likeness > MOST_ALIKE);
  expect(alike).toEqual([]);
});

test('the file that the build ships shows what a browser paints', async () => {
  const shipped = await loadAtlas();
  expect(shipped.sprites).toEqual(atlas.sprites);
  const pen = new OffscreenCanvas(atlas.image.width, atlas.image.height).getContext('2d', {
    willReadFrequently: true,
  })!;
  pen.drawImage(shipped.image, 0, 0);
  const levelsOff = (id: SpriteId): number => {
    const { x, y, width, height } = areaOf(atlas, id);
    const [got, wanted] = [pen.getImageData(x, y, width, height).data, cutOut(atlas, id).data];
    const seen = (data: Uint8ClampedArray, i: number) => (data[i]! * data[i | 3]!) / 255;
    let sum = 0;
    for (let i = 0; i < got.length; i++) sum += Math.abs(seen(got, i) - seen(wanted, i));
    return sum / got.length;
  };
  expect(ids.map((id) => [id, levelsOff(id)] as const).filter(([, off]) => off > 5)).toEqual([]);
});
