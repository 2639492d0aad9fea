/** Clear pixels between neighbours, so that the smallest mip level does not bleed. */
const GUTTER = 8;

/** A rectangle's size, in pixels. */
interface Box {
  readonly width: number;
  readonly height: number;
}

/** A box and the position of its top left corner. */
export interface Placed<T> {
  readonly box: T;
  readonly x: number;
  readonly y: number;
}

/** Shelves the boxes, tallest first, with a gutter round each. Throws if they do not fit. */
export function packShelves<T extends Box>(boxes: readonly T[], area: Box): Placed<T>[] {
  let x = GUTTER;
  let y = GUTTER;
  let nextShelf = GUTTER;
  return boxes
    .toSorted((a, b) => b.height - a.height)
    .map((box) => {
      if (x + box.width + GUTTER > area.width) [x, y] = [GUTTER, nextShelf];
      const placed = { box, x, y };
      x += box.width + GUTTER;
      nextShelf = Math.max(nextShelf, y + box.height + GUTTER);
      if (x > area.width || nextShelf > area.height) {
        throw new Error(`The sprites do not fit in a ${area.width}x${area.height} atlas.`);
      }
      return placed;
    });
}
