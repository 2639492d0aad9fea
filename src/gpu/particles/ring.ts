import type { BurstList } from '../frame/burst-list.ts';
import type { ParticleKind } from '../frame/kinds.ts';
import { BURST, RECORD_WORDS } from '../frame/layout.ts';

/** No particle of a burst outlives this, in seconds. `spawn.wgsl` has the same limit. */
const MAX_LIFE = 2;

/** A stretch of the pool. Its spans are offsets from `base`, and wrap at `size`. */
export interface Range {
  base: number;
  size: number;
  liveStart: number;
  liveCount: number;
  bornStart: number;
  bornCount: number;
  firstBurst: number;
  burstCount: number;
}

/**
 * Hands out the slots of a range in order, and recycles the oldest when it is full. It knows when
 * each burst's last particle dies, so the live span never has to be read back from the GPU.
 */
export class Ring implements Range {
  readonly base: number;
  readonly size: number;
  liveStart = 0;
  /** Always the sum of `#slots` over the queue. */
  liveCount = 0;
  bornStart = 0;
  bornCount = 0;
  firstBurst = 0;
  burstCount = 0;
  /** Particles that were refused, or recycled while they might still have been alive. */
  dropped = 0;

  // The bursts that hold slots, as a circular queue. Each has a slot or more, so `size` is room enough.
  readonly #slots: Uint32Array;
  readonly #kinds: Uint8Array;
  readonly #deaths: Float64Array;
  #oldest = 0;
  #queued = 0;
  #now = 0;

  constructor(base: number, size: number) {
    this.base = base;
    this.size = size;
    this.#slots = new Uint32Array(size);
    this.#kinds = new Uint8Array(size);
    this.#deaths = new Float64Array(size);
  }

  /** Ages the ring by `dt` and finds slots for the bursts, writing each one's `first` and `count`. */
  advance(dt: number, bursts: BurstList, kinds: readonly Required<ParticleKind>[]): void {
    this.#now += dt;
    while (this.#queued > 0 && this.#deaths[this.#oldest]! <= this.#now)
      this.#free(this.#slots[this.#oldest]!);

    this.bornStart = (this.liveStart + this.liveCount) % this.size;
    this.bornCount = this.burstCount = 0;
    this.firstBurst = bursts.first;
    const { words } = bursts;
    for (let at = 0; at < bursts.count * RECORD_WORDS; at += RECORD_WORDS) {
      const asked = words[at + BURST.count]!;
      const count = Math.min(asked, this.size - this.bornCount);
      this.dropped += asked - count;
      if (count === 0) continue;
      const kind = words[at + BURST.kind]!;
      const life = words[at + BURST.life]! * (1 + kinds[kind]!.lifeSpread);
      this.#hold(count, kind, life < MAX_LIFE ? life : MAX_LIFE);
      words[at + BURST.first] = this.bornCount;
      words[at + BURST.count] = count;
      this.bornCount += count;
      this.burstCount++;
    }
  }

  /** Forgets every particle. */
  clear(): void {
    this.#queued = this.liveCount = this.bornCount = this.burstCount = 0;
  }

  /** Adds each burst that may still have a live particle to its kind's entry in `counts`. */
  tally(counts: number[]): void {
    for (let i = 0; i < this.#queued; i++) {
      const entry = (this.#oldest + i) % this.size;
      if (this.#deaths[entry]! > this.#now) counts[this.#kinds[entry]!]! += this.#slots[entry]!;
    }
  }

  #hold(count: number, kind: number, life: number): void {
    while (this.liveCount + count > this.size) {
      const taken = Math.min(this.#slots[this.#oldest]!, this.liveCount + count - this.size);
      if (this.#deaths[this.#oldest]! > this.#now) this.dropped += taken;
      this.#free(taken);
    }
    const entry = (this.#oldest + this.#queued++) % this.size;
    this.#slots[entry] = count;
    this.#kinds[entry] = kind;
    this.#deaths[entry] = this.#now + life;
    this.liveCount += count;
  }

  /** Frees the first `count` slots of the oldest burst. */
  #free(count: number): void {
    this.liveStart = (this.liveStart + count) % this.size;
    this.liveCount -= count;
    this.#slots[this.#oldest]! -= count;
    if (this.#slots[this.#oldest]! > 0) return;
    this.#oldest = (this.#oldest + 1) % this.size;
    this.#queued--;
  }
}
