import type { Emitter } from '../effects/emitter.ts';
import { EFFECT_LIMITS } from '../effects/format.ts';
import type { Frame } from '../frame/frame.ts';
import { BIRTH, BURST, RECORD_WORDS } from '../frame/layout.ts';
import type { RecordList } from '../frame/record-list.ts';
import { Table } from './table.ts';

/** The bursts and stretches of streams in one picture, children's included. */
export const MAX_BIRTHS = 2 ** 17;
const TAU = 2 * Math.PI;

/** Fills in what a `BIRTH` record takes from its emitter. */
export function writeLaunch(words: Float32Array, at: number, emitter: Emitter): void {
  words[at + BIRTH.speed] = emitter.speed[0];
  words[at + BIRTH.speed + 1] = emitter.speed[1];
  words[at + BIRTH.life] = emitter.life[0];
  words[at + BIRTH.life + 1] = emitter.life[1];
  words[at + BIRTH.direction] = emitter.direction;
  words[at + BIRTH.arc] = emitter.arc;
}

/** What a picture's plays and bursts ask for, as `BIRTH` records in the order of asking. */
export class Births extends Table {
  /** Each record's emitter. Entries past `count` are stale. */
  readonly emitters: Emitter[] = [];
  /** Whether a burst has asked for a longer life than there can be. */
  hasCutLife = false;

  get count(): number {
    return this.length / BIRTH.words;
  }

  /** Adds a record, with nothing set but its count and what its emitter gives. Returns its offset. */
  add(emitter: Emitter, count: number): number {
    // Past the limit each takes the place of the last, which the pool refuses.
    if (this.count > MAX_BIRTHS) this.length -= BIRTH.words;
    this.emitters[this.count] = emitter;
    const at = this.extend(BIRTH.words);
    const { words } = this;
    for (let i = 0; i < BIRTH.words; i++) words[at + i] = 0;
    words[at + BIRTH.count] = Math.min(count, Number.MAX_SAFE_INTEGER);
    writeLaunch(words, at, emitter);
    return at;
  }

  /** Adds the calls of `frame.burst` that a list holds. */
  addBursts(list: RecordList, frame: Frame): void {
    const burst = list.words;
    for (let from = 0; from < list.count * RECORD_WORDS; from += RECORD_WORDS) {
      const count = burst[from + BURST.count]!;
      if (count === 0) continue;
      const emitter = frame.kindEmitters[burst[from + BURST.kind]!]!;
      const at = this.add(emitter, count);
      const { words } = this;
      const { lifeSpread, speedSpread } = emitter.spec;
      for (let i = 0; i < 2; i++) {
        const life = burst[from + BURST.life]! * (1 + (2 * i - 1) * lifeSpread);
        this.hasCutLife ||= life > EFFECT_LIMITS.life;
        words[at + BIRTH.life + i] = Math.min(life, EFFECT_LIMITS.life);
        words[at + BIRTH.speed + i] = burst[from + BURST.speed]! * (1 + (2 * i - 1) * speedSpread);
        words[at + BIRTH.position + i] = burst[from + BURST.position + i]!;
        words[at + BIRTH.tail + i] = burst[from + BURST.tail + i]!;
        words[at + BIRTH.velocity + i] = burst[from + BURST.velocity + i]!;
      }
      words[at + BIRTH.color] = burst[from + BURST.color]!;
      words[at + BIRTH.ages + 1] = Math.max(0, burst[from + BURST.duration]!);
      words[at + BIRTH.direction] = burst[from + BURST.angle]! / TAU;
      words[at + BIRTH.arc] = burst[from + BURST.arc]! / TAU;
      words[at + BIRTH.scatter] = burst[from + BURST.radius]!;
      words[at + BIRTH.burstSize] = count;
      words[at + BIRTH.scale] = 1;
    }
  }
}
