// What bosses are made of, besides what enemies are.

import { along, angle, dist, type Enemy, game, type Point } from '../../engine/index.ts';
import type { Attack, Senses } from '../catalog/enemy.ts';
import { aheadOfShip } from '../enemies/kit.ts';
import { face, faceShip, facing, fly, keepAway } from '../horde/index.ts';
import { mark } from '../threats/forecasts.ts';
import { clearOfRocks } from '../world/obstacles.ts';

/** Does something `count` times. */
export const repeat = (count: number, act: (index: number) => void): void => {
  for (let i = 0; i < count; i++) act(i);
};

/** The nearest place to a point that is `margin` clear of the rocks, or of a sealed arena's wall. */
export function inReach(at: Point, margin: number): Point {
  const arena = game.sealedArena && game.bossArena;
  if (!arena) return clearOfRocks(at, margin);
  return along(arena, angle(arena, at), Math.min(dist(arena, at), arena.radius - margin));
}

/** A prowl that circles the ship at about a distance. */
export function circling(standOff: number): (boss: Enemy, senses: Senses) => void {
  return (boss, senses) => keepAway(boss, senses, standOff);
}

/** Faces the ship, and drifts to about `standOff` from a point. */
export function hoverBy(boss: Enemy, at: Point, standOff: number, speed: number): void {
  faceShip(boss);
  const distance = dist(boss, at) || 1;
  const pace = (speed * Math.max(-1, Math.min(1, (distance - standOff) / 120))) / distance;
  const dx = at.x - boss.x;
  const dy = at.y - boss.y;
  fly(boss, pace * (dx * boss.faceX + dy * boss.faceY), pace * (dy * boss.faceX - dx * boss.faceY));
}

/** The direction from a point to where the ship will be in `seconds`. */
export function leadFrom(from: Point, seconds: number): number {
  return angle(from, aheadOfShip(seconds));
}

/** An attack that marks a lane through where the ship will be in `lead` seconds, and charges down it. */
export function charge(
  windUp: number,
  duration: number,
  speed: number,
  lead: number,
): Attack<Enemy> {
  return {
    windUp,
    duration,
    begin(boss: Enemy): void {
      face(boss, aheadOfShip(lead), 1);
      const { x, y, radius } = boss;
      mark(boss, { x, y, radius, length: speed * duration + radius, angle: facing(boss) }, windUp);
    },
    strike(boss: Enemy): void {
      boss.vx = boss.faceX * speed;
      boss.vy = boss.faceY * speed;
    },
  };
}
