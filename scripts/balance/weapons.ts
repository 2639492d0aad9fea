// The trials of the weapons, forks and fusions, and the bands that they must keep to.

import { cross, median } from 'd3-array';
import { FORKS, FUSIONS, WEAPONS } from '../../src/content/index.ts';
import { isWithin, type Row } from './figures.ts';
import type { TrialJob, TrialResult } from './play.ts';

const weapons = Object.keys(WEAPONS);
const forks = Object.keys(FORKS);
const fusions = Object.keys(FUSIONS);

const trials = (ids: string[], levels: number[], foe: TrialJob['foe'] = 'crowd'): TrialJob[] =>
  cross(ids, levels, (id, level) => ({ id, level, foe }));

/** Every trial that `weaponRows` reads. */
export const TRIAL_JOBS = [
  ...trials(weapons, [1, 3, 5]),
  ...trials(forks, [3, 5]),
  ...trials(fusions, [1, 3]),
  ...trials(weapons, [1, 5], 'boss'),
  ...trials(forks, [5], 'boss'),
  ...trials(fusions, [1], 'boss'),
];

type Rate = (id: string) => number;

/** A row that names each of `ids` whose rate is outside `least` to `most` times its `base`. */
function band(
  name: string,
  ids: string[],
  rate: Rate,
  base: Rate,
  least: number,
  most = Infinity,
): Row {
  const outliers = ids
    .map((id) => ({ id, ratio: rate(id) / base(id) }))
    .filter(({ ratio }) => !isWithin(ratio, least, most))
    .map(({ id, ratio }) => `${id} ×${ratio.toFixed(2)}`);
  return {
    name,
    target: `×${Number(least.toFixed(2))} ${most < Infinity ? `to ×${most}` : 'or more'}`,
    result: outliers.join(', ') || `all ${ids.length}`,
    isMet: outliers.length === 0,
  };
}

/** Holds the results of `TRIAL_JOBS` against their bands. */
export function weaponRows(results: readonly TrialResult[]): Row[] {
  const at = (level: number, foe: TrialJob['foe'] = 'crowd'): Rate => {
    const alike = results.filter((trial) => trial.level === level && trial.foe === foe);
    return (id) => alike.find((trial) => trial.id === id)!.damagePerSecond;
  };
  const medianOf =
    (ids: string[], rate: Rate): Rate =>
    () =>
      median(ids, rate)!;
  const inCrowd = (kind: string, ids: string[], level: number, peers = ids): Row =>
    band(
      `${kind} at level ${level}, to the median`,
      ids,
      at(level),
      medianOf(peers, at(level)),
      0.5,
      2,
    );
  const growth = (kind: string, ids: string[], level: number): Row =>
    band(`${kind} at level ${level}, to level ${level - 2}`, ids, at(level), at(level - 2), 1.5);
  const onBoss = (kind: string, ids: string[], level: number): Row => {
    const rate = at(level, 'boss');
    return band(
      `${kind} at level ${level} on a boss, to the median`,
      ids,
      rate,
      medianOf(ids, rate),
      1 / 3,
    );
  };
  return [
    ...[1, 3, 5].map((level) => inCrowd('Weapons', weapons, level)),
    ...[3, 5].map((level) => inCrowd('Forks', forks, level, weapons)),
    ...[1, 3].map((level) => inCrowd('Fusions', fusions, level)),
    band(
      'New fusions, to the median weapon at level 5',
      fusions,
      at(1),
      medianOf(weapons, at(5)),
      2,
      3.4,
    ),
    ...[3, 5].map((level) => growth('Weapons', weapons, level)),
    growth('Forks', forks, 5),
    ...[1, 5].map((level) => onBoss('Weapons', weapons, level)),
    onBoss('Forks', forks, 5),
    onBoss('Fusions', fusions, 1),
  ];
}
