import { BoundedQueue } from '../core/collections/bounded-queue.ts';
import type { Point } from '../core/math/index.ts';

/** The names of dedicated effects. A game adds its own by declaration merging, as for `Signals`. */
export interface Effects {}

/** Something that happened at a place, for the view to show as it sees fit. */
export interface EffectEvent extends Point {
  name: keyof Effects;
  /** World units. */
  size: number;
  /** 0xRRGGBB. */
  color: number;
  /** The id of the content that caused it, such as a weapon; or empty. */
  source: string;
  /** The velocity of what caused it. For an effect along a line, the offset to its other end. */
  vx: number;
  vy: number;
}

const CAPACITY = 1024;

/** The effects since the view last looked. */
export const effectQueue = new BoundedQueue<EffectEvent>(CAPACITY, () => ({
  name: '' as keyof Effects,
  x: 0,
  y: 0,
  size: 0,
  source: '',
  color: 0,
  vx: 0,
  vy: 0,
}));

/** Queues an effect at a place, with that thing's velocity if it has one. */
export function showEffect(
  name: keyof Effects,
  at: Point & { vx?: number; vy?: number },
  size: number,
  color: number,
  source = '',
): void {
  const event = effectQueue.claim();
  if (!event) return;
  event.name = name;
  event.x = at.x;
  event.y = at.y;
  event.vx = at.vx ?? 0;
  event.vy = at.vy ?? 0;
  event.size = size;
  event.color = color;
  event.source = source;
}
