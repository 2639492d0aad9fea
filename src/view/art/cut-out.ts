import type { Atlas, SpriteId } from './atlas.ts';

/** A copy of one sprite's pixels. */
export function cutOut({ image, sprites }: Atlas, id: SpriteId): ImageData {
  const { u0, v0, u1, v1 } = sprites[id];
  const left = Math.round(u0 * image.width);
  const top = v0 * image.height;
  const cut = new ImageData(Math.round(u1 * image.width) - left, v1 * image.height - top);
  for (let row = 0; row < cut.height; row++) {
    const start = ((top + row) * image.width + left) * 4;
    cut.data.set(image.data.subarray(start, start + cut.width * 4), row * cut.width * 4);
  }
  return cut;
}
