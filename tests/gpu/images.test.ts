import fc from 'fast-check';
import { expect, it } from 'vitest';
import { layOutSheet, paintSheet, type Pixels } from '../../src/gpu/images/sheet.ts';
import { createFrame } from '../../src/gpu/index.ts';
import { SEEDED } from '../engine/support.ts';

const pixelAt = ({ width, data }: Pixels, x: number, y: number) => [
  ...data.subarray(4 * (y * width + x), 4 * (y * width + x + 1)),
];

it('an atlas is premultiplied before it is halved, so clear pixels lend no colour', () => {
  const [red, clearGreen] = [
    [255, 0, 0, 255],
    [0, 255, 0, 0],
  ];
  const data = new Uint8Array([red, clearGreen, clearGreen, red].flat());
  const image = { width: 2, height: 2, data };
  const half = layOutSheet(image).levels[1]!;
  expect(half).toMatchObject({ width: 1, height: 1 });
  expect(pixelAt(paintSheet(image), half.x, half.y)).toEqual([128, 0, 0, 128]);
});

it('at any size, each level is bordered by its own edge and by nothing else', () => {
  const side = fc.integer({ min: 1, max: 24 });
  fc.assert(
    fc.property(side, side, (width, height) => {
      const data = Uint8Array.from({ length: 4 * width * height }, (_, i) => (i * i * 31) % 256);
      const sheet = paintSheet({ width, height, data });
      const wrong = [];
      for (const level of layOutSheet({ width, height }).levels) {
        const [right, bottom] = [level.x + level.width, level.y + level.height];
        for (let y = Math.max(0, level.y - 1); y <= Math.min(bottom, sheet.height - 1); y++)
          for (let x = Math.max(0, level.x - 1); x <= Math.min(right, sheet.width - 1); x++) {
            const insideX = Math.min(right - 1, Math.max(level.x, x));
            const insideY = Math.min(bottom - 1, Math.max(level.y, y));
            if (pixelAt(sheet, x, y).join() !== pixelAt(sheet, insideX, insideY).join())
              wrong.push({ x, y });
          }
      }
      expect(wrong).toEqual([]);
    }),
    SEEDED,
  );
});

it.each([
  [2048, 4096],
  [4096, 2048],
])('a %i×%i atlas fits the 4096 px that every GPU has', (width, height) => {
  const sheet = layOutSheet({ width, height });
  expect(Math.max(sheet.width, sheet.height)).toBe(4096);
});

it('in its smaller levels, an image on a page has its own edge round it', () => {
  const { images } = createFrame();
  // White, inside a clear rim that is one pixel wide.
  const isRim = (i: number) => [i % 16, i >> 4].some((place) => place % 15 === 0);
  const data = Uint8Array.from({ length: 4 * 256 }, (_, i) => (isRim(i >> 2) ? 0 : 255));
  images.set('framed', { width: 16, height: 16, data });
  const { page, cells } = images.find('framed');
  const [x, y] = [page.levels[3].x + cells[0].x / 8, page.levels[3].y + cells[0].y / 8];
  const row = [0, 1, 2, 3].map((i) => pixelAt(page.sheet, x + i, y + 1)[3]);
  expect(row).toEqual([196, 196, 196, 196].map((alpha) => expect.closeTo(alpha, -0.5)));
});

const NAMES = 'abcdefghijkl'.split('');
const blank = (width: number, height: number) => ({
  width,
  height,
  data: new Uint8Array(4 * width * height),
});

it('images never overlap, however they are set, replaced and deleted', () => {
  const side = fc.integer({ min: 1, max: 200 });
  const change = fc.tuple(fc.constantFrom(...NAMES), fc.option(fc.tuple(side, side)));
  const property = fc.property(fc.array(change, { maxLength: 40, size: 'max' }), (changes) => {
    const { images } = createFrame();
    for (const [name, size] of changes)
      if (size) images.set(name, blank(...size));
      else images.delete(name);
    const all = NAMES.filter((name) => images.has(name)).map((name) => images.get(name));
    for (const a of all) {
      const touching = all.filter(
        (b) => a.page === b.page && a.u0 <= b.u1 && b.u0 <= a.u1 && a.v0 <= b.v1 && b.v0 <= a.v1,
      );
      expect(touching).toEqual([a]);
      expect(Math.max(a.u1, a.v1)).toBeLessThan(1);
    }
  });
  fc.assert(property, { ...SEEDED, numRuns: 15 });
});

it('an image that is replaced again and again takes no more room', () => {
  const { images } = createFrame();
  images.set('kept', blank(9, 9));
  for (let i = 0; i < 500; i++) images.set('score', blank(60 + (i % 50), 30));
  expect(images.pages.filter(Boolean)).toHaveLength(1);
});

it('what is no image, or too large for a page, is refused by name, and the old one is kept', () => {
  const { images } = createFrame();
  const old = images.set('sky', blank(2, 2));
  expect(() => images.set('sky', { width: 2, height: 2 })).toThrow(
    '"sky" is { width, height, data }',
  );
  expect(() => images.set('sky', blank(5000, 1))).toThrow('"sky" (1 of 5000×1) does not fit');
  expect(images.get('sky')).toBe(old);
});
