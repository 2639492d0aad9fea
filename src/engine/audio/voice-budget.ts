import { lengthOf, type Sting } from './sting.ts';

/** A sting or a note that is sounding. */
export interface Voice {
  /** Fades it out quickly, from the time `at`. */
  cut(at: number): void;
}

interface Slot {
  voice: Voice | null;
  priority: number;
  end: number;
}

/** Decides which stings are heard: so many at once, and none again within its gap. */
export class VoiceBudget {
  readonly #slots: Slot[];
  readonly #lastStart = new WeakMap<Sting, number>();
  readonly #start: (sting: Sting, at: number) => Voice;

  /** `start` sounds each sting that is let through. */
  constructor(voices: number, start: (sting: Sting, at: number) => Voice) {
    this.#slots = Array.from({ length: voices }, () => ({ voice: null, priority: 0, end: 0 }));
    this.#start = start;
  }

  /** Starts the sting at `now` seconds if it may, cutting a lesser one if it must. */
  request(sting: Sting, now: number): boolean {
    if (now - (this.#lastStart.get(sting) ?? -Infinity) < sting.gap) return false;
    const slot = this.#cheapestSlot(now);
    if (slot.end > now) {
      if (slot.priority >= sting.priority) return false;
      slot.voice?.cut(now);
    }
    this.#lastStart.set(sting, now);
    slot.voice = this.#start(sting, now);
    slot.priority = sting.priority;
    slot.end = now + lengthOf(sting);
    return true;
  }

  /** A silent slot; or else, of those with the lowest priority, the one that is nearest its end. */
  #cheapestSlot(now: number): Slot {
    let cheapest = this.#slots[0]!;
    for (const slot of this.#slots) {
      if (slot.end <= now) return slot;
      if ((slot.priority - cheapest.priority || slot.end - cheapest.end) < 0) cheapest = slot;
    }
    return cheapest;
  }
}
