import { median } from 'd3-array';
import { beforeEach, expect, it } from 'vitest';
import { FORKS, FUSIONS, WEAPONS } from '../../src/content/index.ts';
import { idsOf } from '../../src/game/catalog/table.ts';
import { MAX_WEAPON_LEVEL } from '../../src/game/catalog/weapon.ts';
import { bossTrial, weaponTrial } from '../../src/game/trial.ts';
import { volleyOf } from '../../src/game/weapons/firing.ts';
import { begin } from './harness.ts';

const results = new Map<string, number>();

function rate(id: string, level: number): number {
  const key = `${id} ${level}`;
  if (!results.has(key)) results.set(key, weaponTrial(id, level));
  return results.get(key)!;
}

/** The ids whose rates lie outside `least` to `most` times the median, with their ratios. */
function outliers(ids: string[], rateOf: (id: string) => number, least: number, most: number) {
  const rates = ids.map(rateOf);
  return ids
    .map((id, i) => ({ id, ratio: rates[i]! / median(rates)! }))
    .filter(({ ratio }) => !(ratio >= least && ratio <= most));
}

beforeEach(() => begin());

it.each([1, 3, 5])('at level %i no weapon deals under half or over twice the median', (level) => {
  expect(outliers(idsOf(WEAPONS), (id) => rate(id, level), 0.5, 2)).toEqual([]);
});

it.each(idsOf(WEAPONS))('%s grows with every level', (id) => {
  expect(rate(id, 3)).toBeGreaterThan(1.5 * rate(id, 1));
  expect(rate(id, 5)).toBeGreaterThan(1.5 * rate(id, 3));
  for (let level = 2; level <= MAX_WEAPON_LEVEL; level++) {
    const [before, after] = [volleyOf(id, level - 1), volleyOf(id, level)];
    expect(after.damage).toBeGreaterThan(before.damage);
    expect(after.interval).toBeLessThanOrEqual(before.interval);
    for (const stat of ['count', 'pierce', 'area'] as const)
      expect(after[stat]).toBeGreaterThanOrEqual(before[stat]);
  }
});

it.each([3, 5])('at level %i each fork deals from half to twice the median weapon', (level) => {
  const usual = median(idsOf(WEAPONS).map((id) => rate(id, level)))!;
  const isInBand = (id: string) => rate(id, level) > usual / 2 && rate(id, level) < 2 * usual;
  expect(idsOf(FORKS).filter((id) => !isInBand(id))).toEqual([]);
});

it('every fork grows from its first level to its last', () => {
  expect(idsOf(FORKS).filter((id) => rate(id, 5) < 1.5 * rate(id, 3))).toEqual([]);
});

it.each([1, 3])('at level %i no fusion deals under half or over twice the median', (level) => {
  expect(outliers(idsOf(FUSIONS), (id) => rate(id, level), 0.5, 2)).toEqual([]);
});

it.each(idsOf(FUSIONS))('%s is worth more than the two median weapons that it costs', (id) => {
  const worth = rate(id, 1) / median(idsOf(WEAPONS).map((each) => rate(each, MAX_WEAPON_LEVEL)));
  expect(worth).toBeGreaterThan(2);
  expect(worth).toBeLessThan(3.4);
});

it.each([
  ['weapon at level 1', idsOf(WEAPONS), 1],
  ['weapon at level 5', idsOf(WEAPONS), 5],
  ['fork', idsOf(FORKS), 5],
  ['fusion', idsOf(FUSIONS), 1],
])('no %s deals a lone boss under a third of the median', (_, ids, level) => {
  expect(outliers(ids, (id) => bossTrial(id, level), 1 / 3, Infinity)).toEqual([]);
});

it('a trial gives the same figure every time', () => {
  expect(weaponTrial('flak', 3)).toBe(rate('flak', 3));
});
