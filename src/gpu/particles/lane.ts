import type { Block } from '../effects/block.ts';
import type { Emitter } from '../effects/emitter.ts';
import { BIRTH } from '../frame/layout.ts';

/** The share of particles that is alive at an age, when their lives are spread evenly over a range. */
export function shareAlive(age: number, shortest: number, longest: number): number {
  if (age >= longest) return 0;
  return age <= shortest ? 1 : (longest - age) / (longest - shortest);
}

/** The pool's time and its latest step. V8 would box them if they were passed as numbers. */
interface Clock {
  readonly now: number;
  readonly dt: number;
}

// A cohort is the particles of one picture that have the same range of lives. These are its numbers.
const COUNT = 0;
const OLDEST = 1;
const YOUNGEST = 2;
const SHORTEST = 3;
const LONGEST = 4;
const STRIDE = 5;

/**
 * The slots of one emitter, as a queue of cohorts. It knows by when each one's last particle dies,
 * so nothing has to be read back from the GPU.
 */
export class Lane {
  emitter: Emitter;
  readonly parent: Lane | undefined;
  readonly children: Lane[];
  /** Copied from the emitter, which works them out on every read. */
  readonly slotsPerParent: number;
  readonly familySize: number;
  /** What the shaders know of its emitter, and the texel of `tables` at which that starts. */
  block: Block | undefined;
  address = 0;

  /** This picture's particles: those kept from the last, then the newborn. Always the cohorts' sum. */
  kept = 0;
  born = 0;
  /** Its first slot in this picture, and that of the first kept particle in the last. */
  first = 0;
  keptFrom = 0;
  /** The slots that it has ever given up. A child's number ÷ `slotsPerParent` is its parent's. */
  freed = 0;
  /** This picture's `BIRTH` records, and where the next one and its particles go. */
  births = 0;
  nextBirth = 0;
  nextBorn = 0;
  /** The largest scale of any play since it was last empty, and when that was. */
  scale = 0;
  usedAt = 0;
  /** Its place in the order of drawing; -1 for dots, and -2 for wide ones. */
  depth = -1;

  /** The range of times for which a child waits before it starts. */
  readonly #wait: [number, number];
  /** Those from `#head` to `#end` are in use. It keeps its length, as growing again would make garbage. */
  readonly #cohorts: number[] = [];
  #head = 0;
  #end = 0;

  constructor(emitter: Emitter, parent?: Lane) {
    this.emitter = emitter;
    this.parent = parent;
    this.slotsPerParent = emitter.slotsPerParent;
    this.familySize = emitter.familySize;
    this.#wait = [0, 0];
    if (parent) {
      const { hold, life } = parent.emitter;
      const least = emitter.spec.parent!.on === 'death' ? life[0] : 0;
      this.#wait = [parent.#wait[0] + hold[0] + least, parent.#wait[1] + hold[1] + life[1]];
    }
    this.children = emitter.children.map((child) => new Lane(child, this));
  }

  get count(): number {
    return this.kept + this.born;
  }

  /** When its oldest kept particle was born; Infinity if it has none. */
  get oldest(): number {
    return this.kept > 0 ? this.#cohorts[this.#head + OLDEST]! : Infinity;
  }

  /** Starts a picture, and frees the cohorts that have died. */
  begin({ now, dt }: Clock): void {
    this.kept += this.born;
    this.keptFrom = this.first;
    this.born = this.births = 0;
    // A parent is stepped once more, to its death, for its children to read.
    const time = this.children.length > 0 ? now - dt : now;
    while (
      this.kept > 0 &&
      this.#ageAtEnd(this.#head) <= time - this.#cohorts[this.#head + OLDEST]!
    )
      this.recycle(Infinity);
    if (this.kept === 0) this.scale = 0;
  }

  /** Holds slots for the `BIRTH` record at an offset of `words`, and for all its descendants. */
  hold(count: number, words: Float32Array, at: number, clock: Clock): void {
    const { now } = clock;
    const cohorts = this.#cohorts;
    const shortest = this.parent ? this.emitter.life[0] : words[at + BIRTH.life]!;
    const longest = this.parent ? this.emitter.life[1] : words[at + BIRTH.life + 1]!;
    const oldest = now - Math.max(words[at + BIRTH.ages]!, words[at + BIRTH.ages + 1]!);
    const youngest = now - Math.min(words[at + BIRTH.ages]!, words[at + BIRTH.ages + 1]!);
    const last = this.#end - STRIDE;
    if (
      this.born > 0 &&
      cohorts[last + SHORTEST] === shortest &&
      cohorts[last + LONGEST] === longest
    ) {
      cohorts[last + COUNT]! += count;
      cohorts[last + OLDEST] = Math.min(cohorts[last + OLDEST]!, oldest);
      cohorts[last + YOUNGEST] = Math.max(cohorts[last + YOUNGEST]!, youngest);
    } else {
      cohorts[this.#end++] = count;
      cohorts[this.#end++] = oldest;
      cohorts[this.#end++] = youngest;
      cohorts[this.#end++] = shortest;
      cohorts[this.#end++] = longest;
    }
    this.born += count;
    this.births++;
    this.scale = Math.max(this.scale, words[at + BIRTH.scale]!);
    for (let i = 0; i < this.children.length; i++)
      this.children[i]!.hold(count * this.children[i]!.slotsPerParent, words, at, clock);
  }

  /** Frees up to `most` slots of the oldest cohort, and returns how many. */
  recycle(most: number): number {
    const cohorts = this.#cohorts;
    const count = Math.min(most, cohorts[this.#head + COUNT]!);
    this.kept -= count;
    this.keptFrom += count;
    this.freed += count;
    cohorts[this.#head + COUNT]! -= count;
    if (cohorts[this.#head + COUNT] === 0) this.#head += STRIDE;
    if (2 * this.#head >= this.#end) {
      for (let at = this.#head; at < this.#end; at++) cohorts[at - this.#head] = cohorts[at]!;
      this.#end -= this.#head;
      this.#head = 0;
    }
    return count;
  }

  /** How many of its particles are likely to be alive, if none has died of a collision. */
  estimate(now: number): number {
    const cohorts = this.#cohorts;
    const [least, most] = this.#wait;
    let alive = 0;
    for (let at = this.#head; at < this.#end; at += STRIDE) {
      const age = now - cohorts[at + OLDEST]!;
      const soonest = least + this.emitter.hold[0] + cohorts[at + SHORTEST]!;
      const waiting = this.parent ? shareAlive(age, least, most + this.#spread(at)) : 0;
      alive += cohorts[at + COUNT]! * (shareAlive(age, soonest, this.#ageAtEnd(at)) - waiting);
    }
    return Math.max(0, alive) * this.#chance;
  }

  get #chance(): number {
    return this.emitter.spec.chance * (this.parent ? this.parent.#chance : 1);
  }

  #spread(at: number): number {
    return this.#cohorts[at + YOUNGEST]! - this.#cohorts[at + OLDEST]!;
  }

  /** The age of a cohort's oldest particle by which all of it is dead. */
  #ageAtEnd(at: number): number {
    const life = Math.max(this.#cohorts[at + SHORTEST]!, this.#cohorts[at + LONGEST]!);
    return this.#spread(at) + this.#wait[1] + this.emitter.hold[1] + life;
  }
}
