import fc from 'fast-check';
import { expect, it } from 'vitest';
import { BURST, RECORD_WORDS } from '../../src/gpu/frame/layout.ts';
import { createFrame } from '../../src/gpu/index.ts';
import { takeCensus } from '../../src/gpu/particles/census.ts';
import { ParticlePool, type Span } from '../../src/gpu/particles/pool.ts';
import { SEEDED } from '../engine/support.ts';

const KINDS = {
  a: { life: 1, speed: 0, lifeSpread: 0 },
  b: { life: 1, speed: 0, lifeSpread: 0.5 },
};
const BASE = 3;

// Sixteenths add exactly, so the ring and the model agree on a death at the very end of a frame.
const sixteenths = (max: number) => fc.integer({ min: 0, max }).map((n) => n / 16);
const burst = fc.record({
  kind: fc.constantFrom('a' as const, 'b' as const),
  count: fc.oneof(fc.integer({ min: 0, max: 6 }), fc.integer({ min: 0, max: 90 })),
  life: sixteenths(48).map((life) => life + 1 / 16),
});
const frames = fc.array(
  fc.record({ dt: sixteenths(12), bursts: fc.array(burst, { maxLength: 5 }) }),
  {
    maxLength: 40,
    size: 'max',
  },
);

function slotsOf(pool: ParticlePool, span: Span): number[] {
  const slots: number[] = [];
  pool.forEachRun(span, (first, count) =>
    slots.push(...Array.from({ length: count }, (_, i) => first + i)),
  );
  return slots;
}

it('a ring hands out, frees and counts its slots as a plain queue of particles does', () => {
  const property = fc.property(fc.constantFrom(1, 2, 7, 63, 64, 65), frames, (size, steps) => {
    const pool = new ParticlePool({ cues: BASE, effects: size, motes: 0 });
    const frame = createFrame(KINDS);
    const queue: { slot: number; kind: string; death: number }[] = [];
    let now = 0;
    let handedOut = 0;
    let dropped = 0;

    for (const { dt, bursts } of steps) {
      now += dt;
      while (queue[0] && queue[0].death <= now) queue.shift();
      const born: number[] = [];
      const records: number[][] = [];
      for (const { kind, count, life } of bursts) {
        frame.burst(kind, 0, 0, count).life(life);
        const granted = Math.min(count, size - born.length);
        dropped += count - granted;
        if (granted > 0) records.push([born.length, granted]);
        for (let i = 0; i < granted; i++) {
          if (queue.length === size && queue.shift()!.death > now) dropped++;
          const slot = BASE + (handedOut++ % size);
          queue.push({ slot, kind, death: now + Math.min(2, life * (1 + KINDS[kind].lifeSpread)) });
          born.push(slot);
        }
      }
      pool.advance(frame, dt);

      expect(slotsOf(pool, 'live')).toEqual(queue.map(({ slot }) => slot));
      expect(slotsOf(pool, 'born')).toEqual(born);
      const { words } = frame.lists.effects;
      const written = Array.from({ length: pool.effects.burstCount }, (_, i) => [
        words[i * RECORD_WORDS + BURST.first],
        words[i * RECORD_WORDS + BURST.count],
      ]);
      expect(written).toEqual(records);
      const census = takeCensus(pool, frame);
      expect(census.dropped).toBe(dropped);
      expect(census.kinds.map(({ live }) => live)).toEqual(
        ['a', 'b'].map(
          (name) => queue.filter(({ kind, death }) => kind === name && death > now).length,
        ),
      );
      frame.settle();
    }
  });
  fc.assert(property, { ...SEEDED, numRuns: 150 });
});
