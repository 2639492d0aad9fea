// What flies a set route: the courier and the freighter.

import {
  angle,
  dist,
  drift,
  makeMover,
  type Mover,
  type Point,
  SIM_DT,
  turnToward,
} from '../../engine/index.ts';

/** Something that travels a route. `leg` is the place in `route` of the point that it is making for. */
export interface Traveller extends Mover {
  angle: number;
  route: Point[];
  leg: number;
}

/** Radians a second. */
const TRAVELLER_TURN = 4;

/** Something at the first point of a route, about to set out along it. */
export function makeTraveller(points: readonly Point[]): Traveller {
  const route = points.map(({ x, y }) => ({ x, y }));
  return {
    ...makeMover(route[0]!.x, route[0]!.y),
    angle: angle(route[0]!, route[1]!),
    route,
    leg: 1,
  };
}

/** Moves a traveller one step along its route. Returns true when it has reached the end. */
export function travel(traveller: Traveller, speed: number): boolean {
  const next = traveller.route[traveller.leg]!;
  const distance = dist(traveller, next);
  const pace = Math.min(speed, distance / SIM_DT) / (distance || 1);
  traveller.vx = (next.x - traveller.x) * pace;
  traveller.vy = (next.y - traveller.y) * pace;
  traveller.angle = turnToward(traveller.angle, angle(traveller, next), TRAVELLER_TURN * SIM_DT);
  drift(traveller, SIM_DT);
  if (distance > speed * SIM_DT) return false;
  if (traveller.leg === traveller.route.length - 1) return true;
  traveller.leg++;
  return false;
}

/** The share of its route that a traveller has covered, counting each leg alike. */
export function shareTravelled(traveller: Traveller): number {
  const { route, leg } = traveller;
  const left = dist(traveller, route[leg]!) / dist(route[leg - 1]!, route[leg]!);
  return (leg - left) / (route.length - 1);
}
