import { type Orb, ship, SIM_DT } from '../../engine/index.ts';

/** A caught orb's first speed and its acceleration, relative to the ship. */
const PULL = { first: 60, acceleration: 1500 };

/** One step of an orb under the ship's magnet. Returns true when it has arrived. */
export function drawIn(orb: Orb): boolean {
  const dx = ship.x - orb.x;
  const dy = ship.y - orb.y;
  const distance = Math.sqrt(dx * dx + dy * dy);
  if (orb.pull === 0 && distance > ship.magnetRange) return false;
  orb.pull = Math.max(PULL.first, orb.pull + PULL.acceleration * SIM_DT);
  if (distance <= ship.radius + orb.pull * SIM_DT) return true;
  orb.vx = ship.vx / 2 + (dx / distance) * orb.pull;
  orb.vy = ship.vy / 2 + (dy / distance) * orb.pull;
  orb.prevX = orb.x;
  orb.prevY = orb.y;
  orb.x += orb.vx * SIM_DT;
  orb.y += orb.vy * SIM_DT;
  return false;
}
