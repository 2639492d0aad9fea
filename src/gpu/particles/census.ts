import type { Frame } from '../frame/frame.ts';
import type { ParticlePool } from './pool.ts';

/** The particles that are alive. Nothing is read back, so each count is what their lives make likely. */
export interface ParticleCensus {
  live: number;
  capacity: number;
  /** Particles that were refused or cut short because their budget was spent. */
  dropped: number;
  /** A kind's capacity is that of its budget, which it may share with others. */
  kinds: { name: string; live: number; capacity: number }[];
  /** The effects that have been played lately, by name, with the slots that they hold. */
  effects: { name: string; live: number; slots: number }[];
}

/** Counts the pool, by the kinds of the frame that last filled it and by effect. */
export function takeCensus(pool: ParticlePool, frame: Frame | undefined): ParticleCensus {
  const { budget, dropped } = pool;
  const kinds = (frame?.kindNames ?? []).map((name, row) => {
    const areMotes = name === frame!.motes.kind && frame!.motes.count > 0;
    const capacity = budget[areMotes ? 'motes' : frame!.kinds[row]!.ring];
    return { name, live: areMotes ? pool.motes : 0, capacity };
  });
  const byName = new Map<string, ParticleCensus['effects'][number]>();
  for (const lane of pool.lanes.all) {
    const { effect: name, index } = lane.emitter;
    const live = Math.round(lane.estimate(pool.now));
    if (name === undefined) kinds[index]!.live += live;
    else {
      const sum = byName.get(name) ?? { name, live: 0, slots: 0 };
      byName.set(name, { name, live: sum.live + live, slots: sum.slots + lane.count });
    }
  }
  const effects = [...byName.values()];
  const hasPlays = pool.lanes.all.some(({ emitter }) => emitter.ring === 'plays');
  return {
    live: [...kinds, ...effects].reduce((sum, { live }) => sum + live, 0),
    capacity: budget.cues + budget.effects + budget.motes + (hasPlays ? budget.plays : 0),
    dropped: dropped.cues + dropped.effects + dropped.plays,
    kinds,
    effects,
  };
}
