import fc from 'fast-check';
import { expect, it } from 'vitest';
import { layOutSheet, paintSheet, type Pixels } from '../../src/gpu/picture/atlas.ts';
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
