import type { Easel } from '../easel.ts';

/** How far behind the hull's centre the ribbon starts. */
const STERN = 20;
/** The share of its own speed at which the ribbon streams aft: the ship's flight draws it out. */
const DRIFT = 0.12;

const stern = { x: 0, y: 0 };

/** Extends Star Power's ribbon of sparks to where the ship is now, where there is no fluid to roll up a rainbow. */
export function layTrail({ plays, pose, intensity }: Easel): void {
  stern.x = pose.x - Math.cos(pose.heading) * STERN;
  stern.y = pose.y - Math.sin(pose.heading) * STERN;
  const trail = plays.stream('trail', 0, stern, pose.heading);
  trail.speed = DRIFT;
  // Thinned by the whole intensity, its soft lights would part into beads, so half goes to dimming it.
  trail.amount = Math.sqrt(trail.amount);
  trail.color = 0x010101 * Math.round(255 * Math.sqrt(intensity));
}
