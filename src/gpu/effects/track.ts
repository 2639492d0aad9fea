// When an emitter's particles are born. Every count is a function of the clock alone, so that all
// frame rates make the same particles at the same moments. Only a limit adds chance to it.

import { shareAlive } from '../particles/lane.ts';
import type { Emitter } from './emitter.ts';
import { mix } from './values.ts';

/** Told of particles born from `oldest` to `youngest` seconds ago, evenly or else all at once. */
export type Emit = (
  track: Track,
  count: number,
  oldest: number,
  youngest: number,
  isBurst: boolean,
) => void;

/** Frame times that should add up to a round number miss it by less than this, in seconds. */
const EPSILON = 1e-7;
/** An emitter with a limit checks its count this many times in a life, and at least 30 times a second. */
const LIMIT_CHECKS = 60;
/** Under a limit, up to this many births are each given a random life, so that room opens as unevenly as they die. */
const FEW = 8;

/** One emitter of one play. */
export class Track {
  readonly emitter: Emitter;
  /** The emitter's `familyLife`: nothing is left of what was born longer ago. */
  readonly reach: number;
  /** The particles that it has made. */
  serial = 0;
  #pixels = 0;
  /** Its clock, which starts after the delay: now, and up to when it has emitted. */
  #now = 0;
  #done = -Infinity;
  /** The part of a particle that distance has earned. */
  #earned = 0;
  /** With a limit: the births that may still be alive. */
  readonly #recent: { time: number; count: number; life: [number, number] }[] = [];

  constructor(emitter: Emitter) {
    this.emitter = emitter;
    this.reach = emitter.familyLife;
  }

  /** Starts it afresh, for a shape of so many pixels. */
  begin(pixels: number): void {
    this.#pixels = pixels;
    this.serial = this.#earned = 0;
    this.rewind();
  }

  /** Whether it will emit no more. */
  get isOver(): boolean {
    const { rate, perDistance, bursts, duration, loop } = this.emitter.spec;
    if (loop || this.#done === -Infinity) return false;
    if (rate > 0 || perDistance > 0) return this.#done + EPSILON >= (duration ?? Infinity);
    for (let i = 0; i < bursts.length; i++)
      if (bursts[i]!.time > this.#done + EPSILON) return false;
    return true;
  }

  /** Makes the next `advance` emit again all that would now be alive. */
  rewind(): void {
    this.#done = -Infinity;
    this.#recent.length = 0;
  }

  /** Emits up to `elapsed` seconds after the play began. In the last `dt` it moved by `distance`. */
  advance(elapsed: number, dt: number, distance: number, amount: number, emit: Emit): void {
    const { prewarm, delay, limit, perDistance, duration = Infinity, loop } = this.emitter.spec;
    const now = (this.#now = elapsed + prewarm - delay);
    const interval = Math.min(this.reach / LIMIT_CHECKS, 1 / 30);
    let from = Math.max(this.#done, now - this.reach - interval, -2 * EPSILON);
    this.#done = now;
    while (from < now) {
      const to = limit === undefined ? now : Math.min(now, from + interval);
      if (!loop) this.#emitBetween(from, to, 0, amount, emit);
      // A burst may lie on either end of a cycle, so one more is looked at each way.
      else
        for (
          let i = Math.max(0, Math.floor((from - EPSILON) / duration));
          i * duration <= to + EPSILON;
          i++
        )
          this.#emitBetween(from, to, i * duration, amount, emit);
      from = to;
    }
    if (perDistance > 0 && distance > 0 && now >= 0 && (loop || now - dt < duration))
      this.#emitAlong(distance * perDistance * amount, dt, emit);
  }

  /** Emits what falls between two times in the cycle that begins at `start`. */
  #emitBetween(from: number, to: number, start: number, amount: number, emit: Emit): void {
    const { rate, group, bursts, duration = Infinity } = this.emitter.spec;
    const age = this.#now - start;
    for (let i = 0; i < bursts.length; i++) {
      const { time, count } = bursts[i]!;
      if (start + time <= from + EPSILON || start + time > to + EPSILON) continue;
      const wanted = Math.ceil((count === 'pixels' ? this.#pixels : count) * amount - EPSILON);
      this.#emit(wanted, age - time, age - time, true, emit);
    }
    // Group number n is born n ÷ `pace` seconds into its cycle.
    const pace = (rate * amount) / group;
    const first = Math.ceil(Math.max(0, from - start - EPSILON) * pace);
    const end = Math.ceil((Math.min(to - start, duration) - EPSILON) * pace);
    if (pace > 0 && end > first)
      this.#emit((end - first) * group, age - first / pace, age - (end - 1) / pace, false, emit);
  }

  /** Spaces particles evenly along a move that has earned so many. */
  #emitAlong(earned: number, dt: number, emit: Emit): void {
    const { group } = this.emitter.spec;
    const before = this.#earned;
    const groups = Math.floor((before + earned) / group + EPSILON);
    this.#earned = before + earned - groups * group;
    const oldest = dt * (1 - (group - before) / earned);
    if (groups > 0) this.#emit(groups * group, oldest, (dt * this.#earned) / earned, false, emit);
  }

  #emit(wanted: number, oldest: number, youngest: number, isBurst: boolean, emit: Emit): void {
    const { limit, group } = this.emitter.spec;
    const count =
      limit === undefined ? wanted : this.#admit(wanted, isBurst ? 1 : wanted / group, youngest);
    if (!(count > 0)) return;
    emit(this, count, Math.max(0, oldest), Math.max(0, youngest), isBurst);
    this.serial += count;
  }

  /** Nothing is read back, so the limit is held against the number that is likely to be alive. */
  #admit(wanted: number, groups: number, age: number): number {
    const { life, spec } = this.emitter;
    const time = this.#now - age;
    const recent = this.#recent;
    while (recent[0] && recent[0].time + life[1] <= time) recent.shift();
    let alive = 0;
    for (const birth of recent) alive += birth.count * shareAlive(time - birth.time, ...birth.life);
    // Each group tries for the room that is left, and chance fills only a share of it.
    const room = (spec.limit! / spec.chance - alive) * (1 - (1 - spec.chance) ** groups);
    const count = Math.min(wanted, Math.round(room));
    if (count > FEW) recent.push({ time, count, life });
    else
      for (let i = 0; i < count; i++) {
        const own = mix(...life, Math.random());
        recent.push({ time, count: 1, life: [own, own] });
      }
    return count;
  }
}
