import { saturate } from './ramp.ts';
import type { Shape } from './shape.ts';

/** Blur of the bulge near an edge, in world units, squared. */
const SOFTNESS = 1.2;

/** One side of a shape: its start, its unit direction and its length. */
interface Edge {
  readonly x: number;
  readonly y: number;
  readonly alongX: number;
  readonly alongY: number;
  readonly length: number;
}

/** Measures points against a shape. The answers are left in fields, to spare allocations. */
export class Contour {
  /** World units to the nearest edge, negative inside a closed shape. */
  distance = NaN;
  /** Unit vector from the point to that edge. */
  edgeX = NaN;
  edgeY = NaN;
  /** The tilt that the shape would have if inflated: zero along its crest, near 1 at its edge. */
  bulgeX = NaN;
  bulgeY = NaN;

  private readonly edges: Edge[] = [];
  /** 1 if clockwise, -1 if anticlockwise, 0 for an open line. */
  private readonly winding: number;

  constructor(points: Shape, ends: 'closed' | 'open') {
    let area = 0;
    (ends === 'closed' ? points : points.slice(0, -1)).forEach(({ x, y }, index) => {
      const end = points[(index + 1) % points.length]!;
      const length = Math.hypot(end.x - x, end.y - y);
      this.edges.push({ x, y, alongX: (end.x - x) / length, alongY: (end.y - y) / length, length });
      area += x * end.y - y * end.x;
    });
    this.winding = ends === 'closed' ? Math.sign(area) : 0;
  }

  /** Sets `distance`, `edgeX` and `edgeY` for a point. */
  probe(x: number, y: number): void {
    let nearest = Infinity;
    let nearestX = 0;
    let nearestY = 0;
    let inside = false;
    for (let i = 0; i < this.edges.length; i++) {
      const edge = this.edges[i]!;
      const startX = edge.x - x;
      const startY = edge.y - y;
      const run =
        edge.length * saturate(-(startX * edge.alongX + startY * edge.alongY) / edge.length);
      const toX = startX + edge.alongX * run;
      const toY = startY + edge.alongY * run;
      if (toX * toX + toY * toY < nearest) {
        nearest = toX * toX + toY * toY;
        nearestX = toX;
        nearestY = toY;
      }
      const straddles = startY > 0 !== startY + edge.alongY * edge.length > 0;
      if (straddles && startX > (edge.alongX * startY) / edge.alongY) inside = !inside;
    }
    const distance = Math.sqrt(nearest) + 1e-6;
    this.distance = inside && this.winding !== 0 ? -distance : distance;
    this.edgeX = nearestX / distance;
    this.edgeY = nearestY / distance;
  }

  /** Sets `bulgeX` and `bulgeY`: the mean outward normal, weighted by inverse distance cubed. */
  inflate(x: number, y: number): void {
    let sumX = 0;
    let sumY = 0;
    let sumWeight = 0;
    for (let i = 0; i < this.edges.length; i++) {
      const edge = this.edges[i]!;
      const from = (edge.x - x) * edge.alongX + (edge.y - y) * edge.alongY;
      const to = from + edge.length;
      const across = (edge.x - x) * edge.alongY - (edge.y - y) * edge.alongX;
      const gap = across * across + SOFTNESS;
      // The exact integral along the edge, so that the corners of a curve leave no ripples.
      const weight = (to / Math.sqrt(to * to + gap) - from / Math.sqrt(from * from + gap)) / gap;
      sumX += edge.alongY * weight;
      sumY -= edge.alongX * weight;
      sumWeight += weight;
    }
    this.bulgeX = (this.winding * sumX) / sumWeight;
    this.bulgeY = (this.winding * sumY) / sumWeight;
  }
}
