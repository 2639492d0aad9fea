import { type Part, type Point, pointsOf, polar, type Shape, turn } from './shape.ts';

/** The longest straight piece of an arc, in degrees. */
const ARC_STEP = 10;

/** `count` evenly spaced bearings round a circle, in degrees. */
export function bearings(count: number, first = 0): number[] {
  return Array.from({ length: count }, (_, index) => first + (360 * index) / count);
}

/** Those of `bearings(count)` that a mirrored craft describes: from 0 to 180 degrees. */
export function halfBearings(count: number): number[] {
  return bearings(count).filter((bearing) => bearing <= 180);
}

/** A line round the pivot between two bearings. */
export function arc(radius: number, from: number, to: number): Shape {
  const steps = Math.ceil(Math.abs(to - from) / ARC_STEP);
  return Array.from({ length: steps + 1 }, (_, step) =>
    polar(radius, from + ((to - from) * step) / steps),
  );
}

/** The part of a ring that lies between two bearings. */
export function band(inner: number, outer: number, from: number, to: number): Shape {
  return [...arc(outer, from, to), ...arc(inner, to, from)];
}

/** A star or saw with one tooth on +x. `rake`, 0 to 1, leans the teeth clockwise. */
export function cog(teeth: number, inner: number, outer: number, rake = 0): Shape {
  return bearings(teeth).flatMap((bearing) => [
    polar(outer, bearing),
    polar(inner, bearing + (180 / teeth) * (1 - rake)),
  ]);
}

/** The outline of a leg or tendril along a line, narrowing from one width to the other. */
export function limb(spine: Shape, root: number, tip: number): Shape {
  const flank = (side: number): Point[] =>
    spine.map((point, index) => {
      const before = spine[index - 1] ?? point;
      const after = spine[index + 1] ?? point;
      const width = root + ((tip - root) * index) / (spine.length - 1);
      const reach = (side * width) / 2 / Math.hypot(after.x - before.x, after.y - before.y);
      return {
        x: point.x + (after.y - before.y) * reach,
        y: point.y - (after.x - before.x) * reach,
      };
    });
  return [...flank(1), ...flank(-1).reverse()];
}

/** A rectangle between two corners, with its own corners cut off by `chamfer`. */
export function slab(
  left: number,
  top: number,
  right: number,
  bottom: number,
  chamfer = 0.4,
): Shape {
  return [
    { x: left + chamfer, y: top },
    { x: right - chamfer, y: top },
    { x: right, y: top + chamfer },
    { x: right, y: bottom - chamfer },
    { x: right - chamfer, y: bottom },
    { x: left + chamfer, y: bottom },
    { x: left, y: bottom - chamfer },
    { x: left, y: top + chamfer },
  ];
}

/** A regular polygon with a corner at the bearing `first`. */
export function polygon(sides: number, radius: number, first = 0): Shape {
  return bearings(sides, first).map((bearing) => polar(radius, bearing));
}

/** A line out from the pivot along a bearing. */
export function spoke(inner: number, outer: number, bearing: number): Shape {
  return [polar(inner, bearing), polar(outer, bearing)];
}

/** `count` copies of a part, evenly spaced round the pivot from the bearing `first`. */
export function around(count: number, part: Part, first = 0): Shape[] {
  return bearings(count, first).map((bearing) => turn(pointsOf(part), bearing));
}
