/** The pixels that one sprite may fill. Its pivot is the centre. */
export interface Cell {
  readonly width: number;
  readonly height: number;
  /** Pixels per world unit. */
  readonly density: number;
}

/** Draws one sprite in straight alpha. Rows beyond the cell's height hold its surface map. */
export type Painter = (cell: Cell) => ImageData;

/** The 2D context that painters draw with. */
export type Pen = OffscreenCanvasRenderingContext2D;

/** The same pixels in units `factor` times as long, which thickens bevels, rims and outlines. */
export function magnify(cell: Cell, factor: number): Cell {
  return { ...cell, density: cell.density * factor };
}

/** A clear canvas the size of the cell, in world units with the origin at the pivot. */
export function createPen({ width, height, density }: Cell): Pen {
  const pen = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true });
  if (!pen) throw new Error('The sprites need a 2D canvas, and the browser refused one.');
  pen.setTransform(density, 0, 0, density, width / 2, height / 2);
  pen.lineJoin = 'round';
  pen.lineCap = 'round';
  return pen;
}

/** Everything that the pen has drawn so far. */
export function readPixels(pen: Pen): ImageData {
  return pen.getImageData(0, 0, pen.canvas.width, pen.canvas.height);
}
