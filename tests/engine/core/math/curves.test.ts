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

it('asks a whole number of XP for each level, growing geometrically', () => {
  for (let level = 1; level <= 40; level++)
    expect(xpForLevel(level)).toBe(Math.round(XP_CURVE.first * XP_CURVE.growth ** (level - 1)));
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
