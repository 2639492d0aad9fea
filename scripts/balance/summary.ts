import { groups, max, median, min, sum } from 'd3-array';
import type { RunResult } from './play.ts';

type Runs = readonly RunResult[];

/** The median, and then the range. */
function spread<Item>(items: readonly Item[], valueOf: (item: Item) => number, digits = 0): string {
  if (items.length === 0) return 'none';
  const values = items.map(valueOf);
  const [least, middle, most] = [min(values), median(values), max(values)].map((value) =>
    value?.toFixed(digits),
  );
  return `${middle} (${least} to ${most})`;
}

const ended = (runs: Runs, outcome: RunResult['outcome']): Runs =>
  runs.filter((run) => run.outcome === outcome);
const record = (runs: Runs): string => `${ended(runs, 'won').length} of ${runs.length}`;

function winsByHull(runs: Runs): string {
  return groups(runs, ({ hull }) => hull)
    .map(([hull, flown]) => `${hull} ${record(flown)}`)
    .join(', ');
}

function deathsBySector(runs: Runs): string {
  return groups(ended(runs, 'died'), ({ sector }) => sector)
    .map(([sector, died]) => `${died.length} in sector ${sector}`)
    .join(', ');
}

function winsByMission(runs: Runs): string {
  const missions = runs.flatMap((run) => run.missions);
  return groups(missions, ({ type }) => type)
    .map(([type, flown]) => `${type} ${sum(flown, ({ isWon }) => +isWon)} of ${flown.length}`)
    .join(', ');
}

function crowds(runs: Runs): string[] {
  const sectors = new Set(runs.flatMap(({ history }) => history.map(({ sector }) => sector)));
  return [...sectors].map((sector) => {
    const through = runs.filter((run) => run.sector > sector || run.outcome === 'won');
    const peak = ({ history }: RunResult): number =>
      max(history, (sample) => (sample.sector === sector ? sample.enemies : 0)) ?? 0;
    return `Most enemies in sector ${sector}, over the runs that got through it: ${spread(through, peak)}`;
  });
}

function ramShare({ damageDealt }: RunResult): number {
  return (100 * (damageDealt.ram ?? 0)) / sum(Object.values(damageDealt));
}

/** The report's figures, a line each. */
export function summarise(all: Runs): string[] {
  const by = (pilot: RunResult['pilot']): Runs => all.filter((run) => run.pilot === pilot);
  const [runs, rammed, idled] = [by('autopilot'), by('rammer'), by('idle')];
  return [
    `The autopilot won ${record(runs)}: ${winsByHull(runs)}`,
    `Minutes to a win: ${spread(ended(runs, 'won'), ({ minutes }) => minutes, 1)}`,
    `Deaths: ${deathsBySector(runs)}`,
    ...crowds(runs),
    `Missions won: ${winsByMission(runs)}`,
    `Salvage a run: ${spread(runs, ({ salvage }) => salvage)}`,
    `The ramming build won ${record(rammed)}. Its share of damage by ramming, %: ${spread(rammed, ramShare)}`,
    `A ship that never steers ended in sector ${spread(idled, ({ sector }) => sector)}, after ${spread(idled, ({ minutes }) => 60 * minutes)} s`,
    `Runs that ended stuck: ${ended(all, 'stuck').length} of ${all.length}`,
  ];
}
