// Manoeuvres, flown with the stick and the boost.

import { along, angle, game, type Point, ship } from '../../src/engine/index.ts';
import { moveTo, steer, until } from './harness.ts';

/** Holds the stick toward a point. */
export const steerAt = (at: Point, boost = false) => steer(at.x - ship.x, at.y - ship.y, boost);

/** Flies through a point at ramming speed, along a heading. */
export function ram(at: Point, heading: number): void {
  moveTo(along(at, heading, -130));
  ship.angle = heading;
  ship.heat = 0;
  ship.vx = 440 * Math.cos(heading);
  ship.vy = 440 * Math.sin(heading);
  steer(ship.vx, ship.vy, true);
  const end = game.time + 0.3;
  until(() => game.time >= end || game.phase !== 'playing');
  steer(0, 0);
}

/** Flies round a point for some seconds, or until something is so. A `way` of 1 is clockwise. */
export function circle(
  at: Point,
  radius: number,
  way: number,
  seconds: number,
  isDone: () => boolean,
): void {
  const end = game.time + seconds;
  moveTo(along(at, angle(at, ship), radius));
  until(() => {
    steerAt(along(at, angle(at, ship) + 0.7 * way, 1.1 * radius));
    return game.time > end || isDone();
  }, 60);
}
