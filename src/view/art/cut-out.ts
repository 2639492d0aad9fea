import type { Atlas, SpriteId } from './atlas.ts';

/** The pixels of an atlas's image that one sprite takes. */
export function areaOf(
  { image, sprites }: Atlas<ImageData | ImageBitmap>,
  id: SpriteId,
): Record<'x' | 'y' | 'width' | 'height', number> {
  const { u0, v0, u1, v1 } = sprites[id];
  return {
    x: Math.round(u0 * image.width),
    y: Math.round(v0 * image.height),
    width: Math.round((u1 - u0) * image.width),
    height: Math.round((v1 - v0) * image.height),
  };
}

/** A copy of one sprite's pixels. */
export function cutOut(atlas: Atlas<ImageData>, id: SpriteId): ImageData {
  const { x, y, width, height } = areaOf(atlas, id);
  const cut = new ImageData(width, height);
  for (let row = 0; row < height; row++) {
    const start = ((y + row) * atlas.image.width + x) * 4;
    cut.data.set(atlas.image.data.subarray(start, start + width * 4), row * width * 4);
  }
  return cut;
}
