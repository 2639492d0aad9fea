import fc from 'fast-check';
import { expect, it } from 'vitest';
import type { Pixels } from '../../src/gpu/index.ts';
import { cutGrid, cutSheet, parseSheet } from '../../src/stage/images/sprite-sheet.ts';

/** An image whose pixels are numbered from 1, in the red channel. */
function numbered(width: number, height: number): Pixels {
  const data = Uint8Array.from({ length: 4 * width * height }, (_, i) => (i % 4 ? 0 : i / 4 + 1));
  return { width, height, data };
}

const rowsOf = ({ width, height, data }: Pixels): number[][] =>
  Array.from({ length: height }, (_, y) =>
    Array.from({ length: width }, (_, x) => data[4 * (y * width + x)]!),
  );

it('a grid is read row by row, up to its count', () => {
  expect(cutGrid(numbered(4, 2), { columns: 2, rows: 2, count: 3 }).map(rowsOf)).toEqual([
    [[1, 2]],
    [[3, 4]],
    [[5, 6]],
  ]);
  expect(() => cutGrid(numbered(4, 2), { columns: 3 })).toThrow('do not divide its 4×2 px');
  expect(() => cutGrid(numbered(4, 2), { columns: 2, count: 3 })).toThrow('from 1 to 2, not 3');
});

it('a packed frame comes out upright and untrimmed, from the hash form and the array form', () => {
  const turned = { frame: { x: 1, y: 0, w: 3, h: 2 }, rotated: true };
  const trimmed = {
    frame: { x: 0, y: 1, w: 1, h: 1 },
    spriteSourceSize: { x: 1, y: 1, w: 1, h: 1 },
    sourceSize: { w: 3, h: 2 },
  };
  const asArray = [
    { filename: 'turned', ...turned },
    { filename: 'trimmed', ...trimmed },
  ];
  for (const frames of [{ turned, trimmed }, asArray]) {
    const cut = cutSheet(numbered(3, 3), parseSheet({ frames }));
    expect(rowsOf(cut.get('turned')!).join(' / ')).toBe('3,6,9 / 2,5,8');
    expect(rowsOf(cut.get('trimmed')!).join(' / ')).toBe('0,0,0 / 0,4,0');
  }
});

it('a malformed sheet is refused by its field, and an absurd one before it takes memory', () => {
  const frame = { x: 0, y: 0, w: 2, h: 2 };
  expect(() => parseSheet({ version: 1 })).toThrow('at frames');
  expect(() => parseSheet({ frames: { a: { frame: { ...frame, w: -1 } } } })).toThrow(
    'frames.a.frame.w',
  );
  expect(() => parseSheet({ frames: {}, meta: { scale: 'big' } })).toThrow('meta.scale');
  expect(() => cutSheet(numbered(1, 1), parseSheet({ frames: { a: { frame } } }))).toThrow(
    '"a" lies outside its 1×1 image',
  );
  const vast = { frame, sourceSize: { w: 4096, h: 4096 } };
  const frames = Array.from({ length: 500 }, (_, i) => ({ filename: String(i), ...vast }));
  expect(() => cutSheet(numbered(2, 2), parseSheet({ frames }))).toThrow('past the limit');
});

it('any JSON is a sheet, or is refused in words', () => {
  const property = fc.property(fc.jsonValue(), fc.jsonValue(), (frames, meta) => {
    try {
      cutSheet(numbered(4, 4), parseSheet({ frames, meta }));
    } catch (error) {
      expect((error as Error).message).toMatch(/^its JSON is no sprite sheet, at \S/);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 200 });
});
