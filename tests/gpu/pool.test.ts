// The CPU's side of the particles: who is born when, and which slots they hold.

import fc from 'fast-check';
import { expect, it } from 'vitest';
import { BIRTH } from '../../src/gpu/frame/layout.ts';
import { createFrame, defineEffect } from '../../src/gpu/index.ts';
import { takeCensus } from '../../src/gpu/particles/census.ts';
import { ParticlePool } from '../../src/gpu/particles/pool.ts';
import { SEEDED } from '../engine/support.ts';
import { effectOf } from './effects.ts';

const BUDGET = { cues: 1, effects: 1, motes: 0, plays: 1e6 };

function start(...emitters) {
  const frame = createFrame();
  const pool = new ParticlePool(BUDGET);
  const handle = frame.play({ ...effectOf(...emitters), name: 'test' });
  /** Returns how many were born. */
  const run = (seconds: number, fps: number) => {
    let born = 0;
    for (let i = 0; i < Math.round(seconds * fps); i++) {
      frame.begin(1 / fps);
      pool.advance(frame, 1 / fps, 1);
      frame.settle();
      born += pool.plan.born;
    }
    return born;
  };
  return { frame, pool, handle, run, live: () => takeCensus(pool, frame).live };
}

it.each([
  [{ rate: 100 }, 300],
  [{ rate: 0.7 }, 3],
  [{ rate: 100, delay: 0.5, duration: 1.25 }, 125],
  [{ rate: 100, group: 8 }, 304],
  [{ rate: 10, prewarm: 2 }, 50],
  [{ bursts: [{ count: 5 }, { time: 1, count: 7 }, { time: 3.1, count: 9 }] }, 12],
  [{ rate: 10, bursts: [{ time: 0.25, count: 4 }], duration: 0.5, loop: true }, 54],
  [{ bursts: [{ count: 1 }], duration: 0.001, loop: true }, 3001],
  [{ rate: 100, limit: 30 }, 30],
  [{ rate: 40, group: 40, limit: 40, chance: 0.5 }, 40 + 20 + 10],
])('%j makes %i in 3 s at any frame rate', (timing, count) => {
  for (const fps of [1, 30, 60, 144, 240])
    expect(start({ life: 10, ...timing }).run(3, fps), `${fps} Hz`).toBe(count);
});

it('the live count is that of the steady state, children included, and a limit holds it', () => {
  const steady = (...emitters) => {
    const { run, live } = start(...emitters);
    run(6, 60);
    return live();
  };
  expect(steady({ rate: 1000, life: [1, 3] }) / 2000).toBeCloseTo(1, 1);
  expect(steady({ rate: 1000, life: [1, 3], limit: 500 }) / 500).toBeCloseTo(1, 1);
  const child = { parent: { name: 'a', on: 'death', count: 10 }, life: 0.5 };
  expect(steady({ name: 'a', rate: 100, life: [1, 2] }, child) / 650).toBeCloseTo(1, 1);
});

it('a play is done when its last child has died, and then holds nothing', () => {
  const { run, handle, pool, frame } = start(
    { name: 'a', bursts: [{ count: 3 }], life: 1, space: 'emitter' },
    { parent: { name: 'a', on: 'death', count: 2 }, life: 1 },
  );
  run(1.9, 10);
  expect([handle.isDone, pool.plan.slots]).toEqual([false, 6]);
  run(0.2, 10);
  expect([handle.isDone, pool.plan.slots]).toEqual([true, 0]);
  run(7, 10);
  expect([pool.lanes.all, pool.lanes.tables.length, frame.player.carriers]).toEqual([[], 0, []]);
});

it('a rewound play makes again all that would be alive, for a new renderer', () => {
  const { run, frame, pool, live } = start({ rate: 100, life: 2 });
  run(5, 10);
  pool.lanes.clear();
  frame.player.rewind();
  run(0.1, 10);
  expect(Math.abs(live() - 200)).toBeLessThan(5);
});

it('a thousand plays of equal effects, and of a hundred others, take one draw', () => {
  const { frame, pool, run } = start({ rate: 60, life: 1, images: ['builtin:disc'] });
  for (let i = 0; i < 1000; i++)
    frame.play(
      effectOf({
        rate: 60,
        life: 1 + (i % 100),
        images: ['builtin:disc'],
        ...(i % 100 > 58 && { life: 1, blend: 'add', radius: i % 100 }),
      }),
    );
  run(0.1, 60);
  expect([pool.plan.runs, pool.plan.batchCount]).toEqual([101, 1]);
});

it('bursts hold, free and recycle their slots as a plain queue of particles does', () => {
  // Sixteenths add exactly, so the pool and the model agree on a death at the very end of a frame.
  const sixteenths = (max: number) => fc.integer({ min: 1, max }).map((n) => n / 16);
  const burst = fc.record({ count: fc.oneof(fc.nat(6), fc.nat(90)), life: sixteenths(48) });
  const frames = fc.array(
    fc.record({ dt: sixteenths(12), bursts: fc.array(burst, { maxLength: 5 }) }),
    { maxLength: 150, size: 'max' },
  );
  const property = fc.property(fc.constantFrom(1, 2, 7, 64), frames, (size, steps) => {
    const pool = new ParticlePool({ ...BUDGET, effects: size });
    const frame = createFrame({ a: { life: 1, speed: 0, lifeSpread: 0 } });
    const deaths: number[] = [];
    let now = 0;
    let dropped = 0;
    for (const { dt, bursts } of steps) {
      now += dt;
      while (deaths[0] <= now) deaths.shift();
      let born = 0;
      for (const { count, life } of bursts) {
        frame.burst('a', 0, 0, count).life(life);
        const granted = Math.min(count, size - born);
        deaths.push(...Array(granted).fill(now + life));
        born += granted;
        dropped += count - granted;
      }
      dropped += deaths.splice(0, Math.max(0, deaths.length - size)).length;
      pool.advance(frame, dt, 1);
      frame.settle();
      const { live } = takeCensus(pool, frame);
      expect([pool.plan.slots, pool.plan.born, pool.dropped.effects, live]).toEqual([
        deaths.length,
        born,
        dropped,
        deaths.filter((death) => death > now).length,
      ]);
    }
  });
  fc.assert(property, { ...SEEDED, numRuns: 40 });
});

it('an effect that is fired again and again starts afresh each time, and takes no held play', () => {
  const { frame, pool, handle, run } = start({ life: 0.1, bursts: [{ count: 1 }] });
  const effect = defineEffect(
    effectOf({ life: 0.2, bursts: [{ count: 4 }, { time: 0.1, count: 6 }] }),
  );
  run(1, 60);
  const held = frame.play(effect);
  run(1, 60);
  for (const amount of [3, undefined, 2]) {
    frame.fire(effect, 5, 0, { amount });
    frame.fire(effect, 9, 0, { amount });
    expect(run(1, 60)).toBe(20 * (amount ?? 1));
    expect(pool.plan.slots).toBe(0);
  }
  expect([handle.isDone, held.isDone, held.x]).toEqual([true, true, 0]);
});

it('a play’s speed leaves its size alone, and what shares a budget with bursts stays a dot', () => {
  const spark = { life: 1, speed: [400, 800], streak: 0.1, bursts: [{ count: 1 }] };
  const { pool, handle, run } = start({ ...spark, ring: 'effects' }, spark);
  handle.speed = 3;
  run(0.1, 10);
  const { words } = pool.births;
  expect([words[BIRTH.speed], words[BIRTH.speed + 1], words[BIRTH.scale]]).toEqual([1200, 2400, 1]);
  expect([pool.plan.slots, pool.plan.dots]).toEqual([2, 1]);
});
