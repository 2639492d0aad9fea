// The strokes that looks are painted with. Positions are relative to the camera.

import { type Point, TAU } from '../engine/index.ts';
import type { BurstStyle, SpriteLayer } from '../gpu/index.ts';
import type { SpriteId } from './art/atlas.ts';
import type { Easel } from './easel.ts';
import type { KindName } from './particle-kinds.ts';
import { Stamp } from './stamp.ts';

/** Something to paint. For a thing along a line, (vx, vy) is the offset to its other end. */
export interface Spot extends Point {
  vx: number;
  vy: number;
  size: number;
  /** 0xRRGGBB. */
  color: number;
  /** In 0..1, and steady for as long as the thing lasts. */
  seed: number;
}

/** A line from a point, by the offset to its other end. */
export type Span = Pick<Spot, 'x' | 'y' | 'vx' | 'vy'>;

/** World units between the kinks of lightning. */
const KINK = 24;
/** A line overshoots by this share of its width, so that lines laid end to end join evenly. */
const LINE_OVERLAP = 0.75;

const stroke = new Stamp();

/** A spot to be filled in. */
export function makeSpot(): Spot {
  return { x: 0, y: 0, vx: 0, vy: 0, size: 0, color: 0, seed: 0 };
}

/** A number in 0..1 that depends only on its arguments. */
export function noise(seed: number, index = 0): number {
  const value = Math.sin(seed * 127.1 + index * 311.7) * 43758.5453;
  return value - Math.floor(value);
}

/** The direction of a spot's velocity, or of its line. */
export function courseOf({ vx, vy }: Span): number {
  return Math.atan2(vy, vx);
}

/** A solid sprite, `width` units wide. */
export function solid(
  { frame, sprites }: Easel,
  id: SpriteId,
  at: Point,
  width: number,
): SpriteLayer {
  return frame.world.image(sprites[id], at.x, at.y, width / sprites[id].width);
}

/** A sprite that only adds light, `width` units wide. */
export function light(easel: Easel, id: SpriteId, at: Point, width: number): SpriteLayer {
  return solid(easel, id, at, width).cover(0);
}

/** A soft light in a spot's colour. */
export function halo({ frame }: Easel, at: Spot, radius: number, gain: number): SpriteLayer {
  return frame.world.glow(at.x, at.y, radius).tint(at.color, gain);
}

/** A thin ring in a spot's colour, with a wash inside it. */
export function ripple(
  { frame }: Easel,
  at: Spot,
  radius: number,
  gain: number,
  wash = 0.25,
): SpriteLayer {
  return frame.world.ring(at.x, at.y, radius, 1.8, 1, radius * wash).tint(at.color, gain);
}

/** An arc that has grown clockwise from the top by `share` of a circle. */
export function gauge(
  { frame }: Easel,
  x: number,
  y: number,
  radius: number,
  width: number,
  share: number,
): SpriteLayer {
  return frame.world.ring(x, y, radius, width, share).turned(Math.PI * (share - 0.5));
}

/** A line of light from (x, y), by an offset. */
export function line(
  { frame }: Easel,
  x: number,
  y: number,
  dx: number,
  dy: number,
  width: number,
): SpriteLayer {
  const length = Math.sqrt(dx * dx + dy * dy) || 1;
  return frame.world
    .beam(x + dx / 2, y + dy / 2, length + LINE_OVERLAP * width, width)
    .facing(dx / length, dy / length);
}

/** A streak of light with its head on a point, and its tail away from `angle`. */
export function tail(
  { frame }: Easel,
  at: Point,
  angle: number,
  length: number,
  width: number,
): SpriteLayer {
  const back = (length - width) / 2;
  return frame.world
    .bolt(at.x - Math.cos(angle) * back, at.y - Math.sin(angle) * back, length, width)
    .turned(angle);
}

/** Streaks that have flown out all round a spot, the furthest to `reach`. */
export function rays(
  easel: Easel,
  at: Spot,
  count: number,
  reach: number,
  width: number,
  gain: number,
): void {
  for (let i = 0; i < count; i++) {
    const angle = (TAU * (i + 0.7 * noise(at.seed, i))) / count;
    const distance = reach * (0.45 + 0.3 * noise(at.seed, -1 - i));
    easel.frame.world
      .bolt(
        at.x + Math.cos(angle) * distance,
        at.y + Math.sin(angle) * distance,
        distance * 0.66,
        width,
      )
      .turned(angle)
      .tint(at.color, gain);
  }
}

/** A jagged line along a span. One `seed` always gives the same kinks. */
export function lightning(
  easel: Easel,
  span: Span,
  seed: number,
  width: number,
  color: number,
  gain: number,
): void {
  const length = Math.sqrt(span.vx ** 2 + span.vy ** 2) || 1;
  const kinks = Math.min(16, Math.ceil(length / KINK) + 1);
  let { x, y } = span;
  stroke.across = width / 2;
  stroke.color = color;
  stroke.gain = gain;
  for (let i = 1; i <= kinks; i++) {
    const share = i === kinks ? 1 : (i + 0.6 * (noise(seed, -i) - 0.5)) / kinks;
    const aside = i === kinks ? 0 : (1.3 * (noise(seed, i) - 0.5)) / kinks;
    const dx = span.x + span.vx * share - span.vy * aside - x;
    const dy = span.y + span.vy * share + span.vx * aside - y;
    const stretch = Math.sqrt(dx * dx + dy * dy) || 1;
    stroke.x = x + dx / 2;
    stroke.y = y + dy / 2;
    stroke.faceX = dx / stretch;
    stroke.faceY = dy / stretch;
    stroke.along = Math.max(width, stretch + LINE_OVERLAP * width) / 2;
    stroke.beam(easel.frame.world);
    x += dx;
    y += dy;
  }
}

/** Pushes the dust away from either side of a span, as far as `radius`. */
export function partDust(easel: Easel, span: Span, radius: number, strength: number): void {
  const length = Math.sqrt(span.vx ** 2 + span.vy ** 2) || 1;
  const acrossX = -span.vy / length;
  const acrossY = span.vx / length;
  // Patches a radius apart add up to an even push, where round blasts would blow a row of bubbles.
  for (let along = radius / 2; along < length; along += radius) {
    const x = span.x + acrossY * along;
    const y = span.y - acrossX * along;
    if (!easel.sees(x, y, radius)) continue;
    for (let side = -1; side <= 1; side += 2)
      easel.frame.forces
        .add(x + 0.4 * side * radius * acrossX, y + 0.4 * side * radius * acrossY, radius)
        .push(side * strength * acrossX, side * strength * acrossY);
  }
}

/** Throws particles in a spot's colour. `count` is for the high tier, and any tier gets `least`. */
export function emitAt(
  easel: Easel,
  kind: KindName,
  at: Spot,
  count: number,
  least = 0,
): BurstStyle {
  return easel.frame.burst(kind, at.x, at.y, easel.particles(count) + least).color(at.color);
}

/** Sheds `rate` particles a second along the path of a moving spot. */
export function emitBehind(easel: Easel, kind: KindName, at: Spot, rate: number): BurstStyle {
  const { dt } = easel;
  return emitAt(easel, kind, at, rate * dt).trail(-at.vx * dt, -at.vy * dt, dt);
}

/** Strews particles along a spot's line. */
export function emitAlong(easel: Easel, kind: KindName, at: Spot, count: number): BurstStyle {
  return emitAt(easel, kind, at, count).trail(at.vx, at.vy, 0);
}
