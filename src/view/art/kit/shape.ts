/** A position in world units. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

/** A polygon or a line, as its corners. */
export type Shape = readonly Point[];

/** A shape, or the text that `shape` reads. */
export type Part = Shape | string;

/** The centre of a sprite. */
export const PIVOT: Point = { x: 0, y: 0 };

const CURVE_STEPS = 7;
const CIRCLE_STEPS = 20;

/**
 * Reads corners such as `'9 0, ~4 6, -3 5'`, where `~` marks the control point of a curve between
 * its neighbours. An outline that starts and ends on the x axis is completed by its reflection.
 * To prevent that, put one end just off the axis, as in `'9 0.1'`.
 */
export function shape(source: string): Shape {
  const points: Point[] = [];
  let control: Point | undefined;
  for (const entry of source.split(',')) {
    const [x = 0, y = 0] = entry.replace('~', '').trim().split(' ').map(Number);
    if (entry.includes('~')) {
      control = { x, y };
      continue;
    }
    if (control) points.push(...curveBetween(points.at(-1)!, control, { x, y }));
    points.push({ x, y });
    control = undefined;
  }
  const isHalf = points.length > 2 && points[0]?.y === 0 && points.at(-1)?.y === 0;
  return isHalf ? [...points, ...reflect(points.slice(1, -1))] : points;
}

/** The corners of a part. */
export function pointsOf(part: Part): Shape {
  return typeof part === 'string' ? shape(part) : part;
}

function curveBetween(from: Point, control: Point, to: Point): Shape {
  return Array.from({ length: CURVE_STEPS - 1 }, (_, step) => {
    const t = (step + 1) / CURVE_STEPS;
    const along = (a: number, b: number, c: number): number =>
      a * (1 - t) ** 2 + 2 * b * t * (1 - t) + c * t ** 2;
    return { x: along(from.x, control.x, to.x), y: along(from.y, control.y, to.y) };
  });
}

/** The point at a distance from the pivot, `degrees` clockwise from +x. */
export function polar(radius: number, degrees: number): Point {
  const angle = (degrees * Math.PI) / 180;
  return { x: radius * Math.cos(angle), y: radius * Math.sin(angle) };
}

/** A circle. */
export function disc(centre: Point, radius: number): Shape {
  return Array.from({ length: CIRCLE_STEPS }, (_, step) => {
    const { x, y } = polar(radius, (360 * step) / CIRCLE_STEPS);
    return { x: centre.x + x, y: centre.y + y };
  });
}

/** The shape turned clockwise about the pivot. */
export function turn(points: Shape, degrees: number): Shape {
  const { x: cos, y: sin } = polar(1, degrees);
  return points.map(({ x, y }) => ({ x: x * cos - y * sin, y: x * sin + y * cos }));
}

/** The shape with its pivot carried to a point. */
export function move(points: Shape, to: Point): Shape {
  return points.map(({ x, y }) => ({ x: x + to.x, y: y + to.y }));
}

/** The shape enlarged about the pivot. */
export function scale(points: Shape, factor: number): Shape {
  return points.map(({ x, y }) => ({ x: x * factor, y: y * factor }));
}

/** The shape's mirror image across the x axis, with the same winding. */
export function reflect(points: Shape): Shape {
  return points.map(({ x, y }) => ({ x, y: -y })).reverse();
}

/** The shapes as one canvas path. */
export function trace(shapes: readonly Shape[], ends: 'closed' | 'open' = 'closed'): Path2D {
  const path = new Path2D();
  for (const points of shapes) {
    points.forEach(({ x, y }, index) => (index === 0 ? path.moveTo(x, y) : path.lineTo(x, y)));
    if (ends === 'closed') path.closePath();
  }
  return path;
}
