import { pairs, range } from 'd3-array';
import { expect, it } from 'vitest';
import {
  distanceDifficultyMult,
  enemyLevelMult,
  getEnemyLevel,
  spawnDecay,
  spawnRateMult,
  XP_CURVE,
  xpForLevel,
} from '../../../../src/engine/index.ts';

it('asks a whole number of XP for each level, dearer than the last by a steady share', () => {
  const costs = range(1, 41).map(xpForLevel);
  expect(costs[0]).toBe(XP_CURVE.first);
  expect(costs.every(Number.isInteger)).toBe(true);
  // Rounding moves each cost by up to a half.
  for (const [cost, next] of pairs(costs)) {
    expect(next).toBeGreaterThan(cost);
    expect(Math.abs(next - cost * XP_CURVE.growth)).toBeLessThan(1.5);
  }
});

it('raises enemies a level every 30 seconds, and doubles their health in five levels', () => {
  expect([-1, 0, 29.9, 30, 150].map(getEnemyLevel)).toEqual([1, 1, 1, 2, 6]);
  expect([0, 1, 6].map(enemyLevelMult)).toEqual([1, 1, 2]);
});

it('grows harder with distance, up to a cap', () => {
  expect([0, 5000, 10_000, 1e7].map(distanceDifficultyMult)).toEqual([1, 1.5, 2, 2]);
});

it('spawns ever faster as a run goes on', () => {
  expect(spawnRateMult(0)).toBe(1);
  expect(spawnRateMult(60)).toBeGreaterThan(1);
  expect(spawnRateMult(120) - spawnRateMult(60)).toBeGreaterThan(spawnRateMult(60) - 1);
});

it('fades spawning out as the crowd nears its limit', () => {
  expect([0, 600, 700, 800, 900].map((count) => spawnDecay(count, 800))).toEqual([1, 1, 0.5, 0, 0]);
});
