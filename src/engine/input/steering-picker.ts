import { magnitude } from '../core/math/index.ts';
import type { Steering } from './device.ts';

/** The thrust from which steering is taken as deliberate. A worn stick drifts by less. */
const FIRM = 0.5;

const strength = ({ x, y, yields }: Steering): number =>
  yields ? Math.min(magnitude(x, y), Number.MIN_VALUE) : magnitude(x, y);

/**
 * Picks the one device that steers, since a sum would let a stuck stick cancel the keys. It is the
 * last to have been pushed firmly, or else the one that is pushed furthest.
 */
export class SteeringPicker {
  #picks = 0;
  /** The pick at which each device that is pushed firmly became so. */
  readonly #firmSince = new WeakMap<Steering, number>();

  /** Each device must be the same object at every call. Of equals, the first wins. */
  pick(devices: readonly Steering[]): Steering | undefined {
    this.#picks++;
    let best: Steering | undefined;
    let bestRank = 0;
    for (const device of devices) {
      const pushed = strength(device);
      if (pushed < FIRM) this.#firmSince.delete(device);
      else if (!this.#firmSince.has(device)) this.#firmSince.set(device, this.#picks);
      const rank = this.#firmSince.get(device) ?? pushed;
      if (rank <= bestRank) continue;
      best = device;
      bestRank = rank;
    }
    return best;
  }
}
