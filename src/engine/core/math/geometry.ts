// Callers pass objects of many shapes, so reads of `x` and `y` are megamorphic: each is read once.

import { clamp } from './scalar.ts';
import { atan2, cos, sin, TAU } from './transcendental.ts';

/** A place in world units; y points down. */
export interface Point {
  x: number;
  y: number;
}

/** The length of the vector (x, y). */
export function magnitude(x: number, y: number): number {
  return Math.sqrt(x * x + y * y);
}

/** The squared distance between two points. */
export function dist2(a: Point, b: Point): number {
  const dx = a.x - b.x;
  const dy = a.y - b.y;
  return dx * dx + dy * dy;
}

/** The distance between two points. */
export function dist(a: Point, b: Point): number {
  return Math.sqrt(dist2(a, b));
}

/** The distance from a point to the nearest point of the segment `from`..`to`. */
export function pointToSegDist(point: Point, from: Point, to: Point): number {
  const { x, y } = from;
  const offX = point.x - x;
  const offY = point.y - y;
  const spanX = to.x - x;
  const spanY = to.y - y;
  const t = clamp((offX * spanX + offY * spanY) / (spanX * spanX + spanY * spanY || 1), 0, 1);
  return magnitude(offX - spanX * t, offY - spanY * t);
}

/** Degrees as radians. */
export function deg2rad(degrees: number): number {
  return (degrees / 180) * Math.PI;
}

/** Radians as degrees. */
export function rad2deg(radians: number): number {
  return (radians / Math.PI) * 180;
}

/** The direction from one point to another, in radians. */
export function angle(from: Point, to: Point): number {
  return atan2(to.y - from.y, to.x - from.x);
}

/** The point at a distance from another, in a direction. */
export function along({ x, y }: Point, heading: number, distance: number): Point {
  return { x: x + cos(heading) * distance, y: y + sin(heading) * distance };
}

/** The same direction, within -π..π. */
export function normalizeAngle(radians: number): number {
  return radians - TAU * Math.round(radians / TAU);
}

/** The shortest signed turn from one direction to another. */
export function angleDiff(from: number, to: number): number {
  return normalizeAngle(to - from);
}

/** The direction `from`, turned toward `to` by at most `maxTurn`. */
export function turnToward(from: number, to: number, maxTurn: number): number {
  return normalizeAngle(from + clamp(angleDiff(from, to), -maxTurn, maxTurn));
}

/** Whether a point lies in or on a circle. */
export function pointInCircle(point: Point, centre: Point, radius: number): boolean {
  return dist2(point, centre) <= radius * radius;
}

/** Whether two circles touch or overlap. */
export function circleOverlap(a: Point, radiusA: number, b: Point, radiusB: number): boolean {
  return pointInCircle(a, b, radiusA + radiusB);
}

/** How far along the segment `from`..`to` it first touches a circle, as 0..1; Infinity if never. */
export function segmentEntry(from: Point, to: Point, centre: Point, radius: number): number {
  const { x, y } = from;
  const offX = centre.x - x;
  const offY = centre.y - y;
  const outside = offX * offX + offY * offY - radius * radius;
  if (outside <= 0) return 0;
  const spanX = to.x - x;
  const spanY = to.y - y;
  const closing = offX * spanX + offY * spanY;
  const length2 = spanX * spanX + spanY * spanY;
  const discriminant = closing * closing - length2 * outside;
  if (closing <= 0 || discriminant < 0) return Infinity;
  const entry = (closing - Math.sqrt(discriminant)) / length2;
  return entry <= 1 ? entry : Infinity;
}

/** A map key for the chunk in a column and row. */
export function chunkKey(column: number, row: number): string {
  return `${column},${row}`;
}
