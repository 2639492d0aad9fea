import type { Atlas, SpriteId } from '../../view/art/atlas.ts';
import { areaOf } from '../../view/art/cut-out.ts';
import { isReadBackScrambled } from '../../view/art/kit/read-back.ts';
import { SPRITES } from '../../view/art/sprites.ts';
import { decorative, html } from '../kit/dom.ts';

const CLOSE_UP_PIXELS = 288;
const closeUps = new Map<SpriteId, HTMLElement>();

function framed(
  width: number,
  height: number,
  draw: (pen: CanvasRenderingContext2D) => void,
): HTMLElement {
  const canvas = Object.assign(decorative(html('canvas', 'portrait')), { width, height });
  const pen = canvas.getContext('2d', { willReadFrequently: true });
  if (pen) draw(pen);
  return canvas;
}

/** A ship's own sprite, nose up. It is blank until the atlas has loaded. */
export function portrait(atlas: Atlas | undefined, id: SpriteId): HTMLElement {
  if (!atlas) return decorative(html('canvas', 'portrait'));
  const { x, y, width, height } = areaOf(atlas, id);
  return framed(width, height, (pen) => pen.drawImage(atlas.image, -x, -y));
}

/** A sprite, painted again at a size that the atlas has no room for. It is the same element each time. */
export function closeUp(atlas: Atlas | undefined, id: SpriteId): HTMLElement {
  // A painter reads its canvas back, which the strictest privacy settings turn to noise.
  if (isReadBackScrambled()) return portrait(atlas, id);
  const { size, paint } = SPRITES[id];
  const density = CLOSE_UP_PIXELS / Math.max(...size);
  const cell = { width: CLOSE_UP_PIXELS, height: CLOSE_UP_PIXELS, density };
  // The frame cuts off the surface map that lies below a hull's picture.
  const picture =
    closeUps.get(id) ??
    framed(cell.width, cell.height, (pen) => pen.putImageData(paint(cell), 0, 0));
  closeUps.set(id, picture);
  return picture;
}
