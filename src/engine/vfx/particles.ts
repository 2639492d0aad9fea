import type { Point } from '../core/math/index.ts';
import { type BurstRequest, world } from '../core/state/index.ts';

/** How a burst's particles look and fly. Each one's life and speed vary round these. */
export type BurstStyle = Pick<BurstRequest, 'color' | 'life' | 'speed'>;

/** The rules' way to ask for particles. */
export const Particles = {
  /** Queues `count` particles, flying out from a point, in `world.particles`. */
  burst(at: Point, count: number, style: BurstStyle): void {
    const request = count > 0 ? world.particles.claim() : undefined;
    if (!request) return;
    request.x = at.x;
    request.y = at.y;
    request.count = count;
    request.color = style.color;
    request.life = style.life;
    request.speed = style.speed;
  },
};
