import type { Frame } from '../frame/frame.ts';
import type { ParticlePool } from './pool.ts';

/** The particles in use. A burst counts in full until its longest-lived particle may have died. */
export interface ParticleCensus {
  live: number;
  capacity: number;
  /** Particles that were refused or cut short because their ring was full. */
  dropped: number;
  /** A kind's capacity is that of its range, which it may share with others. */
  kinds: { name: string; live: number; capacity: number }[];
}

/** Counts the pool by the kinds of the frame that last filled it. */
export function takeCensus(pool: ParticlePool, frame: Frame | undefined): ParticleCensus {
  const counts = frame?.kinds.map(() => 0) ?? [];
  pool.cues.tally(counts);
  pool.effects.tally(counts);
  const kinds = (frame?.kindNames ?? []).map((name, row) => {
    const areMotes = name === frame!.motes.kind && frame!.motes.count > 0;
    const range = areMotes ? pool.motes : pool[frame!.kinds[row]!.ring];
    return {
      name,
      live: counts[row]! + (areMotes ? pool.motes.liveCount : 0),
      capacity: range.size,
    };
  });
  return {
    live: kinds.reduce((sum, kind) => sum + kind.live, 0),
    capacity: pool.capacity,
    dropped: pool.cues.dropped + pool.effects.dropped,
    kinds,
  };
}
