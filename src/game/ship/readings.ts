import { CFG, magnitude, ship } from '../../engine/index.ts';

/** How fast the ship is flying, in units a second. */
export function shipSpeed(): number {
  return magnitude(ship.vx, ship.vy);
}

/** The ship's heat, 0..1. */
export function heatShare(): number {
  return ship.heat / CFG.heat.max;
}
