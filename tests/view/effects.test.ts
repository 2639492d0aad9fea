import { expect, it } from 'vitest';
import { createFrame } from '../../src/gpu/frame/frame.ts';
import { TIERS } from '../../src/gpu/frame/tiers.ts';
import { ParticlePool } from '../../src/gpu/particles/pool.ts';
import { GAME_EFFECTS } from '../../src/view/effects/data/index.ts';

it.each(Object.entries(GAME_EFFECTS))('%s is JSON that plays on a bare frame', (_, effect) => {
  const frame = createFrame();
  const pool = new ParticlePool(TIERS.high);
  frame.play(JSON.parse(JSON.stringify(effect)) as typeof effect);
  frame.begin(0.1);
  pool.advance(frame, frame.dt, 1);
  expect(pool.plan.slots).toBeGreaterThan(0);
});
