import { createPen, readPixels } from './cell.ts';

const SIZE = 16;
/** Levels of 255. Some browsers add this much noise against fingerprinting, which no eye can see. */
const TOLERANCE = 12;

/** Whether a 2D canvas gives back something other than was drawn on it, as the strictest privacy settings have it. */
export function isReadBackScrambled(): boolean {
  const pen = createPen({ width: SIZE, height: SIZE, density: 1 });
  const drawn = new ImageData(SIZE, SIZE);
  // Opaque, since a canvas rounds the colours of what is not.
  drawn.data.set(drawn.data.map((_, i) => (i % 4 === 3 ? 255 : (i * 37) % 256)));
  pen.putImageData(drawn, 0, 0);
  return readPixels(pen).data.some((level, i) => Math.abs(level - drawn.data[i]!) > TOLERANCE);
}
