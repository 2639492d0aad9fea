// What the ace's runs on the first rung show.

import { groups, max, mean, median, sum } from 'd3-array';
import { ARSENAL, ARTIFACTS, BOSSES } from '../../src/content/index.ts';
import {
  ended,
  isWithin,
  percent,
  record,
  type Row,
  type Runs,
  shareOf,
  spread,
} from './figures.ts';

/** A source that fewer wins than this held has no median worth the name. */
const LEAST_WINS = 3;

function winRows(wins: Runs): Row[] {
  const minutes = wins.map((run) => run.minutes);
  const picks = wins.map((run) => run.picks.length);
  const star = wins.map((run) => run.starShare);
  const pauses = sum(wins, (run) => run.fillerPauses);
  return [
    {
      name: 'Minutes to a win',
      target: '12 to 20',
      result: spread(minutes, (value) => value.toFixed(1)),
      isMet: isWithin(median(minutes), 12, 20),
    },
    {
      name: 'Picks in a win',
      target: '40 to 50',
      result: spread(picks),
      isMet: isWithin(median(picks), 40, 50),
    },
    {
      name: 'Star Power in a win',
      target: 'at most 15%',
      result: spread(star, percent),
      isMet: isWithin(median(star), 0, 0.15),
    },
    { name: 'Pauses for filler', target: 'none', result: `${pauses}`, isMet: pauses === 0 },
  ];
}

function varietyRow(wins: Runs): Row {
  const sources = [...Object.keys(ARSENAL), ...Object.keys(ARTIFACTS)]
    .map((id) => ({ id, shares: wins.map((run) => shareOf(run, id)).filter(Boolean) }))
    .filter(({ shares }) => shares.length >= Math.min(LEAST_WINS, wins.length))
    .map(({ id, shares }) => ({ id, share: median(shares) ?? 0, count: shares.length }))
    .toSorted((a, b) => b.share - a.share);
  return {
    name: 'Top source in the median win that holds it',
    target: 'at most 35%',
    result: sources
      .slice(0, 3)
      .map(({ id, share, count }) => `${id} ${percent(share)} in ${count}`)
      .join(', '),
    isMet: wins.length > 0 && isWithin(sources[0]?.share, 0, 0.35),
  };
}

function flyingRow(runs: Runs): Row {
  const share = (...sources: string[]): number => mean(runs, (run) => shareOf(run, ...sources))!;
  return {
    name: 'The ace’s damage by loops and rams',
    target: 'at least 30%',
    result: `${percent(share('loop', 'ram'))}: loops ${percent(share('loop'))}, rams ${percent(share('ram'))}`,
    isMet: share('loop', 'ram') >= 0.3,
  };
}

function bossRow(deaths: Runs): Row {
  const byBosses = deaths.filter(({ killer }) => killer in BOSSES).length;
  return {
    name: 'The ace’s deaths by bosses',
    target: 'at least 25%',
    result: `${byBosses} of ${deaths.length}`,
    isMet: byBosses / deaths.length >= 0.25,
  };
}

function tallied<Item>(
  name: string,
  items: readonly Item[],
  keyOf: (item: Item) => string | number,
  write: (items: Item[]) => string | number,
): Row {
  const entries = groups(items, keyOf).map(([key, group]) => `${key}: ${write(group)}`);
  return { name, result: entries.toSorted().join(', ') || 'none' };
}

function detailRows(runs: Runs): Row[] {
  const missions = runs.flatMap((run) => run.missions);
  const peaks = runs.flatMap(({ history }) =>
    groups(history, ({ sector }) => sector).map(([sector, samples]) => ({
      sector,
      enemies: max(samples, ({ enemies }) => enemies),
    })),
  );
  return [
    tallied('Wins by hull', runs, ({ hull }) => hull, record),
    tallied(
      'Deaths by sector',
      ended(runs, 'died'),
      ({ sector }) => sector,
      ({ length }) => length,
    ),
    tallied(
      'Missions won',
      missions,
      ({ type }) => type,
      (flown) => `${sum(flown, ({ isWon }) => +isWon)} of ${flown.length}`,
    ),
    tallied(
      'Most enemies by sector',
      peaks,
      ({ sector }) => sector,
      (each) => Math.round(median(each, ({ enemies }) => enemies)!),
    ),
  ];
}

/** The rows about a win, variety, flying and bosses, and some details. */
export function aceRows(runs: Runs): Row[] {
  const wins = ended(runs, 'won');
  return [
    ...winRows(wins),
    varietyRow(wins),
    flyingRow(runs),
    bossRow(ended(runs, 'died')),
    ...detailRows(runs),
  ];
}
