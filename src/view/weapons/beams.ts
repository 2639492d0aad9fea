import { magnitude, type PlayerBullet, ship } from '../../engine/index.ts';
import { untilRock } from '../../game/weapons/kit.ts';
import type { Spot } from '../brush.ts';
import type { Easel } from '../easel.ts';

/** Makes a spot the span of a beam: from `start` units off the ship, to where the rules end it. */
export function spanBeam(
  { pose }: Easel,
  at: Spot,
  bullet: Readonly<PlayerBullet>,
  start: number,
): void {
  const end = untilRock(ship, bullet.angle, bullet.area);
  const length = Math.max(1, magnitude(end.x - ship.x, end.y - ship.y) - start);
  at.x = pose.x + Math.cos(bullet.angle) * start;
  at.y = pose.y + Math.sin(bullet.angle) * start;
  at.vx = Math.cos(bullet.angle) * length;
  at.vy = Math.sin(bullet.angle) * length;
}

/** Moves a spot along its span by a share of it. */
export function slide(at: Spot, share: number): Spot {
  at.x += at.vx * share;
  at.y += at.vy * share;
  return at;
}
