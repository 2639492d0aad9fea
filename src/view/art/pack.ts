/** Clear pixels between neighbours, so that the atlas's smallest level does not bleed. */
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

/** Drops each box, tallest first, as near the top as it goes, with a gutter round it. Throws if full. */
export function pack<T extends Box>(boxes: readonly T[], area: Box): Placed<T>[] {
  /** The first free row of each column. Columns are one gutter wide. */
  const skyline = Array.from({ length: area.width / GUTTER - 1 }, () => GUTTER);
  return boxes
    .toSorted((a, b) => b.height - a.height)
    .map((box) => {
      const span = Math.ceil(box.width / GUTTER) + 1;
      let column = 0;
      let y = Infinity;
      for (let start = 0; start + span <= skyline.length; start++) {
        let top = 0;
        for (let i = start; i < start + span && top < y; i++) top = Math.max(top, skyline[i]!);
        if (top < y) [column, y] = [start, top];
      }
      const bottom = y + box.height + GUTTER;
      if (bottom > area.height) {
        throw new Error(`The sprites do not fit in a ${area.width}x${area.height} atlas.`);
      }
      skyline.fill(bottom, column, column + span);
      return { box, x: (column + 1) * GUTTER, y };
    });
}
