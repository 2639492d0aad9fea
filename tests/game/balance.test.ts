// A sample of the trials. `npm run balance -- --only weapons` holds every weapon, fork and fusion to its bands.

import { median } from 'd3-array';
import { beforeEach, expect, it } from 'vitest';
import { WEAPONS } from '../../src/content/index.ts';
import { idsOf } from '../../src/game/catalog/table.ts';
import { MAX_WEAPON_LEVEL } from '../../src/game/catalog/weapon.ts';
import { bossTrial, weaponTrial } from '../../src/game/trial.ts';
import { volleyOf } from '../../src/game/weapons/firing.ts';
import { begin } from './harness.ts';

beforeEach(() => begin());

it('at level 3 no weapon deals under half or over twice the median', () => {
  const rates = idsOf(WEAPONS).map((id) => ({ id, rate: weaponTrial(id, 3) }));
  const usual = median(rates, ({ rate }) => rate)!;
  expect(rates.filter(({ rate }) => !(rate >= usual / 2 && rate <= 2 * usual))).toEqual([]);
});

it.each(idsOf(WEAPONS))('%s grows with every level', (id) => {
  for (let level = 2; level <= MAX_WEAPON_LEVEL; level++) {
    const [before, after] = [volleyOf(id, level - 1), volleyOf(id, level)];
    expect(after.damage).toBeGreaterThan(before.damage);
    expect(after.interval).toBeLessThanOrEqual(before.interval);
    for (const stat of ['count', 'pierce', 'area'] as const)
      expect(after[stat]).toBeGreaterThanOrEqual(before[stat]);
  }
});

it.each([weaponTrial, bossTrial])('$name gives the same figure every time', (trial) => {
  const figure = trial('flak', 3);
  expect(figure).toBeGreaterThan(0);
  expect(trial('flak', 3)).toBe(figure);
});
