import { dist, drift, magnitude, type Mover, type Point, SIM_DT } from '../../engine/index.ts';

/** The share of its speed that a weight on a chain keeps each step, and the most speed that it has. */
const WEIGHT = { glide: 0.996, topSpeed: 1300 };

/** Moves a weight for a step: it flies on freely, but no further than `length` from its anchor. */
export function swing(weight: Mover, anchor: Point, length: number, glide = WEIGHT.glide): void {
  const kept = Math.min(glide, WEIGHT.topSpeed / (magnitude(weight.vx, weight.vy) || 1));
  weight.vx *= kept;
  weight.vy *= kept;
  drift(weight, SIM_DT);
  const stretch = dist(anchor, weight) / length;
  if (stretch <= 1) return;
  weight.x = anchor.x + (weight.x - anchor.x) / stretch;
  weight.y = anchor.y + (weight.y - anchor.y) / stretch;
  weight.vx = (weight.x - weight.prevX) / SIM_DT;
  weight.vy = (weight.y - weight.prevY) / SIM_DT;
}
