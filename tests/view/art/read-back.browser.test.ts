import { afterEach, expect, it, vi } from 'vitest';
import { isReadBackScrambled } from '../../../src/view/art/kit/read-back.ts';

afterEach(() => vi.restoreAllMocks());

it('this browser’s canvas reads back as it was drawn', () => {
  expect(isReadBackScrambled()).toBe(false);
});

it.each([
  ['the lowest bits flipped', (level: number) => level ^ 3, false],
  ['all white', () => 255, true],
  ['all clear', () => 0, true],
  ['a pattern of its own', (_: number, i: number) => (i % 32) * 8, true],
])('a read-back with %s is judged by what the eye would see', (_, spoil, isScrambled) => {
  const { prototype } = OffscreenCanvasRenderingContext2D;
  const spy = vi.spyOn(prototype, 'getImageData');
  spy.mockImplementation(function (this: typeof prototype, ...area) {
    spy.mockRestore();
    const image = this.getImageData(...area);
    image.data.set(image.data.map(spoil));
    return image;
  });
  expect(isReadBackScrambled()).toBe(isScrambled);
});
