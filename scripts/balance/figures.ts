// The arithmetic of the balance report.

import { max, median, min, sum } from 'd3-array';
import type { PlayedRun } from './play.ts';

/** Some runs. */
export type Runs = readonly PlayedRun[];

/** One line of the report. One with no target is only for information. */
export interface Row {
  name: string;
  result: string;
  target?: string;
  isMet?: boolean;
}

/** A share as a whole percentage. */
export const percent = (share: number): string => `${Math.round(100 * share)}%`;

/** Whether a value is from `least` to `most`. */
export const isWithin = (value: number | undefined, least: number, most: number): boolean =>
  value !== undefined && value >= least && value <= most;

/** The median, and then the range. */
export function spread(
  values: readonly number[],
  write = (value: number) => value.toFixed(0),
): string {
  if (values.length === 0) return 'none';
  return `${write(median(values)!)} (${write(min(values)!)} to ${write(max(values)!)})`;
}

/** The runs that ended in one way. */
export const ended = (runs: Runs, outcome: PlayedRun['outcome']): Runs =>
  runs.filter((run) => run.outcome === outcome);

/** The share of runs that were won. */
export const winRate = (runs: Runs): number => ended(runs, 'won').length / runs.length;

/** Such as `3 of 8`. */
export const record = (runs: Runs): string => `${ended(runs, 'won').length} of ${runs.length}`;

/** The share of a run's damage that some sources dealt. */
export function shareOf({ damageDealt }: PlayedRun, ...sources: string[]): number {
  return sum(sources, (id) => damageDealt[id]) / (sum(Object.values(damageDealt)) || 1);
}

/** The share of the different cards in two runs that both took. */
export function overlap(first: PlayedRun, second: PlayedRun): number {
  const either = new Set([...first.picks, ...second.picks]);
  const both = [...either].filter((id) => first.picks.includes(id) && second.picks.includes(id));
  return both.length / either.size;
}
