import type { Atlas, SpriteId } from '../../view/art/atlas.ts';
import { cutOut } from '../../view/art/cut-out.ts';
import { SPRITES } from '../../view/art/sprites.ts';
import { decorative, html } from '../kit/dom.ts';

const CLOSE_UP_PIXELS = 288;
const closeUps = new Map<SpriteId, HTMLElement>();

function framed(pixels: ImageData | undefined, height = pixels?.height ?? 0): HTMLElement {
  const canvas = decorative(html('canvas', 'portrait'));
  if (!pixels) return canvas;
  canvas.width = pixels.width;
  canvas.height = height;
  canvas.getContext('2d', { willReadFrequently: true })?.putImageData(pixels, 0, 0);
  return canvas;
}

/** A ship's own sprite, nose up. It is blank until the atlas has been baked. */
export function portrait(atlas: Atlas | undefined, id: SpriteId): HTMLElement {
  return framed(atlas && cutOut(atlas, id));
}

/** A sprite, painted again at a size that the atlas has no room for. It is the same element each time. */
export function closeUp(id: SpriteId): HTMLElement {
  const { size, paint } = SPRITES[id];
  const density = CLOSE_UP_PIXELS / Math.max(...size);
  const cell = { width: CLOSE_UP_PIXELS, height: CLOSE_UP_PIXELS, density };
  // Below a hull's picture lies its surface map.
  const picture = closeUps.get(id) ?? framed(paint(cell), cell.height);
  closeUps.set(id, picture);
  return picture;
}
