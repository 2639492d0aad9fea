// How the things of the world are culled and painted.

import { type Mover, type Point, TAU } from '../../engine/index.ts';
import type { BurstStyle, SpriteLayer } from '../../gpu/index.ts';
import type { SpriteId } from '../art/atlas.ts';
import { LIGHT_RADIUS } from '../art/world/lights.ts';
import { emitAt, gauge, makeSpot, noise, type Spot } from '../brush.ts';
import type { Easel } from '../easel.ts';
import type { Recipes } from '../effects/recipe.ts';
import type { KindName } from '../particle-kinds.ts';

/** Anything that has a place. */
export type Thing = (Point | Mover) & { radius?: number; slot?: number };

/** How one kind of thing looks. */
export interface Look<Kind extends Thing> {
  /** 0xRRGGBB. */
  color: number;
  /** The radius of a kind whose things have none. */
  radius?: number;
  /** How far beyond its radius it may paint. */
  overhang: number;
  /** The spot has its place, velocity, radius and colour, and may be moved. */
  draw(easel: Easel, at: Spot, thing: Readonly<Kind>): void;
}

const at = makeSpot();

/** Paints a thing if it is in view. */
export function drawOne<Kind extends Thing>(easel: Easel, thing: Kind, look: Look<Kind>): void {
  const own: Thing = thing;
  const isMover = 'prevX' in own;
  at.x = isMover ? easel.drawnX(own.prevX, own.x) : easel.x(own.x);
  at.size = own.radius ?? look.radius ?? 0;
  // Things come in so many shapes that each read is slow, and most are ruled out by x alone.
  if (!easel.sees(at.x, 0, at.size + look.overhang)) return;
  at.y = isMover ? easel.drawnY(own.prevY, own.y) : easel.y(own.y);
  if (!easel.sees(at.x, at.y, at.size + look.overhang)) return;
  at.vx = isMover ? own.vx : 0;
  at.vy = isMover ? own.vy : 0;
  at.color = look.color;
  at.seed = noise(own.slot ?? 0, at.size);
  look.draw(easel, at, thing);
}

/** Paints those of a list that are in view. */
export function drawAll<Kind extends Thing>(
  easel: Easel,
  things: readonly Kind[],
  look: Look<Kind>,
): void {
  for (const thing of things) drawOne(easel, thing, look);
}

/** A sprite at the size at which it was drawn, times `scale`. */
export function figure(
  { frame, sprites }: Easel,
  id: SpriteId,
  { x, y }: Point,
  scale = 1,
): SpriteLayer {
  return frame.world.image(sprites[id], x, y, scale);
}

/** A sprite at a distance from a point, facing away from it. */
export function satellite(
  { frame, sprites }: Easel,
  id: SpriteId,
  { x, y }: Point,
  distance: number,
  angle: number,
  scale = 1,
): SpriteLayer {
  return frame.world
    .image(sprites[id], x + Math.cos(angle) * distance, y + Math.sin(angle) * distance, scale)
    .turned(angle);
}

/** One of the round lights, out to `radius`, in a spot's colour. */
export function field(
  easel: Easel,
  id: SpriteId,
  spot: Spot,
  radius: number,
  gain: number,
): SpriteLayer {
  return figure(easel, id, spot, radius / LIGHT_RADIUS)
    .cover(0)
    .tint(spot.color, gain);
}

/** A pool of dark, which sets what stands on it off from the dust. */
export function shade({ frame }: Easel, { x, y }: Point, radius: number, depth = 1): void {
  frame.world.glow(x, y, radius).tint(0).cover(depth);
}

/** Throws `rate` particles a second from a spot. */
export function emit(easel: Easel, kind: KindName, spot: Spot, rate: number): BurstStyle {
  return emitAt(easel, kind, spot, rate * easel.dt);
}

/** A broken circle round a spot, turned by `angle`. It costs little however large it is. */
export function dashes(
  easel: Easel,
  layer: SpriteLayer,
  spot: Spot,
  radius: number,
  angle: number,
  gain: number,
): void {
  const count = Math.round(radius / 7);
  for (let i = 0; i < count; i++) {
    const cos = Math.cos(angle + (TAU * i) / count);
    const sin = Math.sin(angle + (TAU * i) / count);
    const x = spot.x + cos * radius;
    const y = spot.y + sin * radius;
    if (easel.sees(x, y, 16)) layer.beam(x, y, 26, 6).facing(-sin, cos).tint(spot.color, gain);
  }
}

/** A gauge on a faint track, with a spark at its head. */
export function meter(easel: Easel, spot: Spot, radius: number, share: number, width = 6): void {
  const { world } = easel.frame;
  world.ring(spot.x, spot.y, radius, width).tint(spot.color, 0.16);
  if (share <= 0) return;
  gauge(easel, spot.x, spot.y, radius, width, share).tint(spot.color, 1.1);
  if (share < 1)
    satellite(easel, 'flare', spot, radius, TAU * (share - 0.25) - width / radius, width / 7)
      .cover(0)
      .tint(spot.color, 1.6);
}

/** The ground of a ring that charges: a dome, a gauge round it, and dust that is wound in. */
export function chargingRing(easel: Easel, spot: Spot, charge: number): void {
  const { world, forces, time } = easel.frame;
  shade(easel, spot, 1.8 * spot.size, 0.8);
  field(easel, 'dome', spot, spot.size, 0.28 + 0.14 * charge).turned(0.04 * time);
  world.ring(spot.x, spot.y, spot.size, 2, 1, 14 + 30 * charge).tint(spot.color, 0.5);
  meter(easel, spot, spot.size + 7, charge);
  emit(easel, 'infall', spot, 120 + 1400 * charge)
    .scatter(spot.size)
    .speed(-110);
  forces
    .add(spot.x, spot.y, spot.size * 1.35)
    .hollow(0.7)
    .swirl(200 + 350 * charge)
    .outward(-30 - 90 * charge);
}

/** Posts that stand evenly round a spot's rim, facing in. */
export function posts(easel: Easel, id: SpriteId, spot: Spot, count: number, angle: number): void {
  for (let i = 0; i < count; i++) {
    const bearing = angle + (TAU * i) / count;
    satellite(easel, id, spot, spot.size + 24, bearing).turned(bearing + Math.PI);
  }
}

/** How one kind of site looks. */
export interface SiteLook {
  /** Whether it is drawn beneath the rocks, with them, or above them. */
  layer: 'floor' | 'solids' | 'above';
  /** Paints all its things that are in view. */
  draw(easel: Easel): void;
  /** In place of the general recipes, by the source that its effects name. */
  effects?: Record<string, Recipes>;
}
