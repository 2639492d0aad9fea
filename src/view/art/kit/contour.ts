import type { Shape } from './shape.ts';

/** Blur of the bulge near an edge, in world units, squared. */
const SOFTNESS = 1.2;
/** The bulge is smooth, so it is worked out this many world units apart and blended between. */
const KNOT_SPACING = 1;

/** Where an edge's numbers lie in its record: its start, its unit direction and its length. */
const X = 0;
const Y = 1;
const ALONG_X = 2;
const ALONG_Y = 3;
const LENGTH = 4;
const STRIDE = 5;

/**
 * Measures the points of a row against a shape. Arguments and results both pass through fields,
 * since a fraction handed to a function that is not inlined costs an allocation.
 */
export class Contour {
  /** The point to measure. Set `y` through `startRow`. */
  x = NaN;
  y = NaN;
  /** World units to the nearest edge, negative inside a closed shape. Exact up to the range. */
  distance = NaN;
  /** Unit vector from the point to that edge. */
  edgeX = NaN;
  edgeY = NaN;
  /** The tilt that the shape would have if inflated: zero along its crest, near 1 at its edge. */
  bulgeX = NaN;
  bulgeY = NaN;
  /** The span of x on this row that may be within `reach` of the shape. */
  from = NaN;
  to = NaN;
  readonly reach: number;

  readonly #edges: Float64Array;
  /** 1 if clockwise, -1 if anticlockwise, 0 for an open line. */
  readonly #winding: number;
  readonly #range: number;
  /** Per edge in range of this row: its offset in `edges`, and the span of x where it matters. */
  readonly #near: Float64Array;
  #nearEnd = 0;
  /** Each x at which this row crosses an edge. */
  readonly #crossings: Float64Array;
  #crossingCount = 0;
  /** The bulge's x and y at this knot, then at the next. */
  readonly #knots = [NaN, NaN, NaN, NaN];
  #knot = NaN;

  /** Distances matter up to `reach` outside the shape and `depth` inside it. */
  constructor(points: Shape, ends: 'closed' | 'open', reach: number, depth: number) {
    const count = ends === 'closed' ? points.length : points.length - 1;
    const memory = new Float64Array(count * (STRIDE + 4));
    this.#edges = memory.subarray(0, count * STRIDE);
    this.#crossings = memory.subarray(count * STRIDE, count * (STRIDE + 1));
    this.#near = memory.subarray(count * (STRIDE + 1));
    let area = 0;
    for (let index = 0; index < count; index++) {
      const { x, y } = points[index]!;
      const end = points[(index + 1) % points.length]!;
      const length = Math.hypot(end.x - x, end.y - y);
      this.#edges.set([x, y, (end.x - x) / length, (end.y - y) / length, length], index * STRIDE);
      area += x * end.y - y * end.x;
    }
    this.#winding = ends === 'closed' ? Math.sign(area) : 0;
    this.reach = reach;
    this.#range = Math.max(reach, depth);
  }

  /** Moves to a row, and sets `from` and `to`. */
  startRow(y: number): void {
    const { reach } = this;
    const edges = this.#edges;
    const near = this.#near;
    const range = this.#range;
    this.y = y;
    this.#knot = NaN;
    this.#nearEnd = this.#crossingCount = 0;
    this.from = Infinity;
    this.to = -Infinity;
    for (let i = 0; i < edges.length; i += STRIDE) {
      const above = edges[i + Y]! - y;
      const rise = edges[i + ALONG_Y]! * edges[i + LENGTH]! || 1e-9;
      if (Math.min(above, above + rise) > range || Math.max(above, above + rise) < -range) continue;
      const run = edges[i + ALONG_X]! * edges[i + LENGTH]!;
      const enters = edges[i + X]! + run * Math.min(1, Math.max(0, (-range - above) / rise));
      const leaves = edges[i + X]! + run * Math.min(1, Math.max(0, (range - above) / rise));
      near[this.#nearEnd++] = i;
      near[this.#nearEnd++] = Math.min(enters, leaves) - range;
      near[this.#nearEnd++] = Math.max(enters, leaves) + range;
      this.from = Math.min(this.from, enters - reach, leaves - reach);
      this.to = Math.max(this.to, enters + reach, leaves + reach);
      if (this.#winding !== 0 && above > 0 !== edges[((i + STRIDE) % edges.length) + Y]! > y) {
        this.#crossings[this.#crossingCount++] = edges[i + X]! - (run * above) / rise;
      }
    }
  }

  /** Sets `distance`, `edgeX` and `edgeY`. */
  probe(): void {
    const { x, y } = this;
    const edges = this.#edges;
    const near = this.#near;
    const nearEnd = this.#nearEnd;
    const crossings = this.#crossings;
    const crossingCount = this.#crossingCount;
    let nearest = this.#range * this.#range;
    let nearestX = 0;
    let nearestY = 0;
    for (let n = 0; n < nearEnd; n += 3) {
      if (x < near[n + 1]! || x > near[n + 2]!) continue;
      const i = near[n]! | 0;
      const startX = edges[i + X]! - x;
      const startY = edges[i + Y]! - y;
      const alongX = edges[i + ALONG_X]!;
      const alongY = edges[i + ALONG_Y]!;
      const foot = -(startX * alongX + startY * alongY);
      const run = foot < 0 ? 0 : foot > edges[i + LENGTH]! ? edges[i + LENGTH]! : foot;
      const toX = startX + alongX * run;
      const toY = startY + alongY * run;
      if (toX * toX + toY * toY < nearest) {
        nearest = toX * toX + toY * toY;
        nearestX = toX;
        nearestY = toY;
      }
    }
    let side = 1;
    for (let i = 0; i < crossingCount; i++) if (crossings[i]! > x) side = -side;
    const distance = Math.sqrt(nearest) + 1e-6;
    this.distance = distance * side;
    this.edgeX = nearestX / distance;
    this.edgeY = nearestY / distance;
  }

  /** Sets `bulgeX` and `bulgeY`: the mean outward normal, weighted by inverse distance cubed. */
  inflate(): void {
    const knots = this.#knots;
    const knot = Math.floor(this.x / KNOT_SPACING);
    if (knot !== this.#knot) {
      if (knot !== this.#knot + 1) this.#pushKnot(knot);
      this.#pushKnot(knot + 1);
      this.#knot = knot;
    }
    const share = this.x / KNOT_SPACING - knot;
    this.bulgeX = knots[0]! + (knots[2]! - knots[0]!) * share;
    this.bulgeY = knots[1]! + (knots[3]! - knots[1]!) * share;
  }

  #pushKnot(knot: number): void {
    const { y } = this;
    const edges = this.#edges;
    const knots = this.#knots;
    let sumX = 0;
    let sumY = 0;
    let sumWeight = 0;
    for (let i = 0; i < edges.length; i += STRIDE) {
      const startX = edges[i + X]! - knot * KNOT_SPACING;
      const startY = edges[i + Y]! - y;
      const alongX = edges[i + ALONG_X]!;
      const alongY = edges[i + ALONG_Y]!;
      const from = startX * alongX + startY * alongY;
      const to = from + edges[i + LENGTH]!;
      const across = startX * alongY - startY * alongX;
      const gap = across * across + SOFTNESS;
      // The exact integral along the edge, so that the corners of a curve leave no ripples.
      const weight = (to / Math.sqrt(to * to + gap) - from / Math.sqrt(from * from + gap)) / gap;
      sumX += alongY * weight;
      sumY -= alongX * weight;
      sumWeight += weight;
    }
    knots[0] = knots[2]!;
    knots[1] = knots[3]!;
    knots[2] = (this.#winding * sumX) / sumWeight;
    knots[3] = (this.#winding * sumY) / sumWeight;
  }
}
