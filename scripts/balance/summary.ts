import type { RunResult } from './play.ts';

/** The middle value, or the mean of the middle two. */
export function median(values: readonly number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  return (
    (sorted[Math.floor((sorted.length - 1) / 2)]! + sorted[Math.floor(sorted.length / 2)]!) / 2
  );
}

function spread(values: readonly number[], digits = 0): string {
  if (values.length === 0) return 'none';
  const [least, middle, most] = [Math.min(...values), median(values), Math.max(...values)].map(
    (value) => value.toFixed(digits),
  );
  return `${middle} (${least} to ${most})`;
}

const winsOf = (runs: readonly RunResult[]): RunResult[] =>
  runs.filter(({ outcome }) => outcome === 'won');
const record = (runs: readonly RunResult[]): string => `${winsOf(runs).length} of ${runs.length}`;

function groupsOf<Item>(items: readonly Item[], keyOf: (item: Item) => string): [string, Item[]][] {
  return [...new Set(items.map(keyOf))].map((key) => [
    key,
    items.filter((item) => keyOf(item) === key),
  ]);
}

function crowds(runs: readonly RunResult[]): string[] {
  return groupsOf(
    runs.flatMap(({ history }) => history),
    ({ sector }) => String(sector),
  ).map(([sector]) => {
    const peaks = runs
      .filter((run) => run.sector > Number(sector) || run.outcome === 'won')
      .map(({ history }) =>
        Math.max(
          ...history
            .filter((sample) => sample.sector === Number(sector))
            .map(({ enemies }) => enemies),
        ),
      );
    return `Most enemies in sector ${sector}, over the runs that got through it: ${spread(peaks)}`;
  });
}

function ramShare({ damageDealt }: RunResult): number {
  return (
    (100 * (damageDealt.ram ?? 0)) /
    Object.values(damageDealt).reduce((sum, damage) => sum + damage, 0)
  );
}

/** The report's figures, a line each. A spread is the median, and then the range. */
export function summarise(all: readonly RunResult[]): string[] {
  const by = (pilot: RunResult['pilot']): RunResult[] => all.filter((run) => run.pilot === pilot);
  const runs = by('autopilot');
  const deaths = runs.filter(({ outcome }) => outcome === 'died');
  const missions = groupsOf(
    runs.flatMap((run) => run.missions),
    ({ type }) => type,
  );
  return [
    `The autopilot won ${record(runs)}: ${groupsOf(runs, ({ hull }) => hull)
      .map(([hull, flown]) => `${hull} ${record(flown)}`)
      .join(', ')}`,
    `Minutes to a win: ${spread(
      winsOf(runs).map(({ minutes }) => minutes),
      1,
    )}`,
    `Deaths: ${groupsOf(deaths, ({ sector }) => `in sector ${sector}`)
      .map(([where, died]) => `${died.length} ${where}`)
      .join(', ')}`,
    ...crowds(runs),
    `Missions won: ${missions.map(([type, flown]) => `${type} ${flown.filter(({ isWon }) => isWon).length} of ${flown.length}`).join(', ')}`,
    `Salvage a run: ${spread(runs.map(({ salvage }) => salvage))}`,
    `The ramming build won ${record(by('rammer'))}. Its share of damage by ramming, %: ${spread(by('rammer').map(ramShare))}`,
    `A ship that never steers ended in sector ${spread(by('idle').map(({ sector }) => sector))}, after ${spread(by('idle').map(({ minutes }) => 60 * minutes))} s`,
    `Runs that ended stuck: ${all.filter(({ outcome }) => outcome === 'stuck').length} of ${all.length}`,
  ];
}
