// The game's effects: as data, and as the view plays them.

import { expect, it } from 'vitest';
import { createFrame } from '../../src/gpu/frame/frame.ts';
import { BIRTH } from '../../src/gpu/frame/layout.ts';
import { type Tier, TIERS } from '../../src/gpu/frame/tiers.ts';
import { takeCensus } from '../../src/gpu/particles/census.ts';
import { ParticlePool } from '../../src/gpu/particles/pool.ts';
import { GAME_EFFECTS } from '../../src/view/effects/data/index.ts';
import { Plays } from '../../src/view/effects/plays.ts';

const ORIGIN = { x: 0, y: 0, color: 0xff8800 };
const DT = 1 / 30;

function open(tier: Tier) {
  const frame = createFrame();
  const budget = TIERS[tier];
  const richness = budget.effects / TIERS.high.effects;
  const factors = { richness, intensity: 1, thinning: 1, glare: 1 };
  const easel = { frame, budget, ...factors, dt: DT, isFresh: false, isAfterGap: false };
  const plays = new Plays(easel);
  const pool = new ParticlePool(budget);
  const run = (seconds: number, each = (): unknown => 0): void => {
    for (let i = 0; i < Math.round(seconds / DT); i++) {
      frame.begin(DT);
      plays.advance();
      each();
      pool.advance(frame, DT, 1);
      frame.settle();
    }
  };
  /** The slots that an emitter of that name holds, over all effects. */
  const slots = (name: string): number =>
    pool.lanes.all.reduce(
      (sum, lane) => sum + (lane.emitter.spec.name === name ? lane.count : 0),
      0,
    );
  return { easel, plays, pool, run, slots };
}

it.each(Object.entries(GAME_EFFECTS))('%s is JSON that plays on a bare frame', (_, effect) => {
  const frame = createFrame();
  const pool = new ParticlePool(TIERS.high);
  frame.play(JSON.parse(JSON.stringify(effect)) as typeof effect);
  frame.begin(0.1);
  pool.advance(frame, frame.dt, 1);
  expect(pool.plan.slots).toBeGreaterThan(0);
});

it.each(['low', 'medium', 'high'] as const)(
  'on the %s tier a blast has smoke and debris, and a storm takes nothing from Juice',
  (tier) => {
    const { plays, pool, run, slots } = open(tier);
    run(DT, () => {
      plays.fire('juice', ORIGIN, 1, 7 / 30);
      plays.fire('explosion', ORIGIN);
    });
    expect(Math.min(slots('smoke'), slots('debris'), slots('flames'))).toBeGreaterThan(4);
    run(0.5, () => Array.from({ length: 30 }, () => plays.fire('explosion', ORIGIN)));
    expect(pool.dropped.effects).toBeGreaterThan(0);
    expect(slots('juice')).toBe(7);
  },
);

it('a massacre’s smoke stays within the tier’s allowance, and a boss still has its own', () => {
  const [low, high] = (['low', 'high'] as const).map((tier) => {
    const { plays, run, slots } = open(tier);
    run(8, () => Array.from({ length: 10 }, () => plays.fire('enemyDeath', ORIGIN)));
    const puffs = slots('smoke');
    run(DT, () => plays.fire('bossDeath', ORIGIN));
    expect(slots('smoke')).toBeGreaterThan(puffs + 5);
    return puffs;
  });
  // Unrationed, there would be 2,700. A puff is about 50 units wide, and the view holds 370 of them.
  expect(low).toBeGreaterThan(30);
  expect(low).toBeLessThan(0.4 * 370);
  expect(high).toBeGreaterThan(3 * low!);
  expect(high).toBeLessThan(2 * 370);
});

it('a stream flows only while it is asked for, follows a change of tier, and lays nothing along a leap', () => {
  const { easel, plays, pool, run, slots } = open('high');
  const at = { x: 0, y: 0 };
  const flow = (): unknown => plays.stream('trail', 0, at, 0);
  run(0.5, flow);
  expect(slots('core')).toBeGreaterThan(3000);
  run(DT, () => ((at.x = 70), flow()));
  expect(slots('glow')).toBe(10);
  run(3);
  expect(takeCensus(pool, easel.frame).live).toBe(0);

  run(DT, () => ((at.x = 5000), flow()));
  expect([slots('glow'), pool.births.words[BIRTH.position]]).toEqual([0, 5000]);
  const { born } = pool.plan;
  easel.budget = TIERS.low;
  run(0.2, flow);
  expect(pool.plan.born / born).toBeCloseTo(0.06, 1);
});
