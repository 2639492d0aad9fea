import type { Frame } from '../frame/frame.ts';
import type { ParticleBudget } from '../frame/tiers.ts';
import type { ParticleStage } from '../picture/passes.ts';
import { type Range, Ring } from './ring.ts';

/** Which slots of a range: all that may be alive, or only this frame's newborn. */
export type Span = 'live' | 'born';

/** The CPU's whole knowledge of the particles: which slots are in use, and by what kind. */
export class ParticlePool {
  readonly cues: Ring;
  readonly effects: Ring;
  /** Every mote in the live span is alive, since one that dies is reborn in the same step. */
  readonly motes: Range;
  /** In the order in which they lie in the buffer. */
  readonly ranges: readonly Range[];
  readonly capacity: number;

  constructor({ cues, effects, motes }: ParticleBudget) {
    this.cues = new Ring(0, cues);
    this.effects = new Ring(cues, effects);
    this.motes = {
      base: cues + effects,
      size: motes,
      liveStart: 0,
      liveCount: 0,
      bornStart: 0,
      bornCount: 0,
      firstBurst: 0,
      burstCount: 0,
    };
    this.ranges = [this.cues, this.effects, this.motes];
    this.capacity = cues + effects + motes;
  }

  /** Ages the pool by `dt`, and finds slots for the frame's bursts and motes. */
  advance(frame: Frame, dt: number): void {
    if (frame.hiddenParts.has('particles')) {
      this.cues.clear();
      this.effects.clear();
      this.motes.liveCount = 0;
      return;
    }
    this.cues.advance(dt, frame.lists.cues, frame.kinds);
    this.effects.advance(dt, frame.lists.effects, frame.kinds);
    const wanted = frame.hiddenKinds.has(frame.motes.kind) ? 0 : Math.floor(frame.motes.count);
    this.motes.liveCount = wanted > 0 ? Math.min(wanted, this.motes.size) : 0;
  }

  /** How many slots a span covers, over all the ranges. */
  count(span: Span): number {
    const field = span === 'live' ? 'liveCount' : 'bornCount';
    return this.cues[field] + this.effects[field] + this.motes[field];
  }

  /** How many slots a stage works on. Where particles are splatted, that stage steps the motes too. */
  countFor(stage: ParticleStage, drawnAs: 'splat' | 'points'): number {
    if (stage === 'emit') return this.count('born');
    return (
      this.count('live') - (stage === 'step' && drawnAs === 'splat' ? this.motes.liveCount : 0)
    );
  }

  /** Visits each unbroken run of a span's slots, two where it wraps, and returns how many there were. */
  forEachRun(span: Span, visit: (first: number, count: number) => void): number {
    let runs = 0;
    for (let i = 0; i < this.ranges.length; i++) {
      const range = this.ranges[i]!;
      const start = span === 'live' ? range.liveStart : range.bornStart;
      const count = span === 'live' ? range.liveCount : range.bornCount;
      const beforeEnd = Math.min(count, range.size - start);
      if (beforeEnd > 0) visit(range.base + start, beforeEnd);
      if (count > beforeEnd) visit(range.base, count - beforeEnd);
      runs += Number(beforeEnd > 0) + Number(count > beforeEnd);
    }
    return runs;
  }
}
