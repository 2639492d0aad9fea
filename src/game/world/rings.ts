import { approach, pointInCircle, type Ring, ship, SIM_DT } from '../../engine/index.ts';

/** A ring that the ship has left drains this many times more slowly than it charged. */
const DRAIN = 4;

/** One step of a ring that fills in `seconds` with the ship inside. Returns whether it is full. */
export function chargeRing(ring: Ring, seconds: number): boolean {
  ring.charge = pointInCircle(ship, ring, ring.radius)
    ? approach(ring.charge, 1, (SIM_DT * ship.objectiveSpeed) / seconds)
    : approach(ring.charge, 0, SIM_DT / (DRAIN * seconds));
  return ring.charge === 1;
}
