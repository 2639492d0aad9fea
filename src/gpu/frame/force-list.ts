import { FORCE } from './layout.ts';
import { StyledList } from './record-list.ts';

/**
 * Round patches that push particles for one frame: `forces.add(x, y, 80).outward(2000)`. Strengths
 * are accelerations in units a second squared, and their sum along each axis is capped at 5,000.
 */
export class ForceList extends StyledList {
  /** Adds a patch that is strongest at its middle and nothing at `radius`. */
  add(x: number, y: number, radius: number): this {
    return this.open().pair(FORCE.centre, x, y).put(FORCE.radius, radius);
  }

  /** Pushes away from the middle; a negative strength makes a well. */
  outward(strength: number): this {
    return this.put(FORCE.outward, strength);
  }

  /** Pushes round the middle, clockwise when positive. */
  swirl(strength: number): this {
    return this.put(FORCE.swirl, strength);
  }

  /** Pushes one way. */
  push(x: number, y: number): this {
    return this.pair(FORCE.push, x, y);
  }

  /** Makes the patch a ring that is strongest at this share of its radius, below 1. */
  hollow(share: number): this {
    return this.put(FORCE.hollow, share);
  }

  /** Varies the strength round the patch by 0..1. One `seed` in 0..1 always tears it the same way. */
  ragged(amount: number, seed: number): this {
    return this.put(FORCE.ragged, amount).put(FORCE.seed, seed);
  }
}
