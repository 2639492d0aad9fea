import { FORCE, RECORD_WORDS } from './layout.ts';
import { StyledList } from './record-list.ts';

const MAX_FORCE = 5000;

/**
 * Round patches that push particles for one frame: `forces.add(x, y, 80).outward(2000)`. Strengths
 * are accelerations in units a second squared, and their sum along each axis is capped at 5,000.
 */
export class ForceList extends StyledList {
  /** The most that they can add up to. The force texture is scaled to it, so a weak one is not lost. */
  get ceiling(): number {
    const { words } = this;
    let sum = 0;
    for (let at = 0; at < this.count * RECORD_WORDS && sum < MAX_FORCE; at += RECORD_WORDS) {
      const strength =
        Math.abs(words[at + FORCE.push]!) +
        Math.abs(words[at + FORCE.push + 1]!) +
        Math.abs(words[at + FORCE.outward]!) +
        Math.abs(words[at + FORCE.swirl]!);
      sum += strength * (1 + 3 * Math.abs(words[at + FORCE.ragged]!));
    }
    return Math.min(MAX_FORCE, Math.max(1, sum));
  }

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
