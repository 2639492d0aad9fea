import {
  countDown,
  dist,
  type Lane,
  pointToSegDist,
  ship,
  SIM_DT,
  world,
} from '../../engine/index.ts';

/** A beam carries a ship that flies along it this share faster, and takes this much heat a second. */
const BEAM = { carry: 0.45, cooling: 18 };

/** Whether the ship is in a starlight beam. */
export function isRiding(beam: Lane): boolean {
  return pointToSegDist(ship, beam, beam.to) <= beam.radius;
}

/** Speeds and cools a ship that flies along a starlight beam. */
export function rideBeam(): void {
  const beam = world.starlightBeams.find(isRiding);
  if (!beam) return;
  const length = dist(beam, beam.to);
  const alongX = (beam.to.x - beam.x) / length;
  const alongY = (beam.to.y - beam.y) / length;
  const speed = ship.vx * alongX + ship.vy * alongY;
  const top =
    ship.maxSpeed * ship.throttle * (ship.boosting ? ship.boostMult : 1) * (1 + BEAM.carry);
  if (Math.abs(speed) < top) {
    // Twice the hull's own drag, so that every hull reaches the beam's speed.
    const gain = 2 * ship.drag * speed * SIM_DT;
    ship.vx += alongX * gain;
    ship.vy += alongY * gain;
  }
  ship.heat = countDown(ship.heat, BEAM.cooling * SIM_DT);
}
