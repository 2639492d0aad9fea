// Spots and lines that looks place about the ship and its projectiles.

import { magnitude } from '../../engine/index.ts';
import type { SpriteLayer } from '../../gpu/index.ts';
import type { SpriteId } from '../art/atlas.ts';
import { courseOf, line, makeSpot, solid, type Span, type Spot } from '../brush.ts';
import type { Easel } from '../easel.ts';

const scratch = makeSpot();

/** A spot like another, `distance` away on a bearing. The next call overwrites it. */
export function beside(at: Spot, bearing: number, distance: number): Spot {
  const { x, y } = at;
  Object.assign(scratch, at);
  scratch.x = x + Math.cos(bearing) * distance;
  scratch.y = y + Math.sin(bearing) * distance;
  return scratch;
}

/** Makes a spot the span of a line from where it is. */
export function spanAlong(at: Spot, bearing: number, length: number): Spot {
  at.vx = Math.cos(bearing) * length;
  at.vy = Math.sin(bearing) * length;
  return at;
}

/** Makes a spot the span of a line from where it is to the ship. */
export function spanToShip({ pose }: Easel, at: Spot): Spot {
  at.vx = pose.x - at.x;
  at.vy = pose.y - at.y;
  return at;
}

/** Moves a spot to where the ship is drawn. */
export function onShip({ pose }: Easel, at: Spot): Spot {
  at.x = pose.x;
  at.y = pose.y;
  return at;
}

/** A line of light along a span. */
export function spanLine(easel: Easel, span: Span, width: number): SpriteLayer {
  return line(easel, span.x, span.y, span.vx, span.vy, width);
}

/** Solid sprites `width` long, end to end along a span. */
export function spanLinks(easel: Easel, id: SpriteId, span: Spot, width: number): void {
  const length = magnitude(span.vx, span.vy);
  const course = courseOf(span);
  for (let at = width / 2; at < length; at += 0.7 * width)
    solid(easel, id, beside(span, course, at), width)
      .turned(course)
      .tint(0xffffff, 1.1);
}
