import * as d3 from 'd3-array';

/** The median; NaN of nothing. */
export const median = (values: readonly number[]): number => d3.median(values) ?? NaN;

/** The arithmetic mean; NaN of nothing. */
export const mean = (values: readonly number[]): number => d3.mean(values) ?? NaN;

/** A number to three figures, or to the unit when it has more. */
export const show = (value: number): string =>
  value.toLocaleString(
    'en',
    value < 100 ? { maximumSignificantDigits: 3 } : { maximumFractionDigits: 0 },
  );

/** Takes each one's samples in turn, round after round, and returns the median of its rounds' medians. */
export async function interleave<Name extends string>(
  rounds: number,
  samplers: Record<Name, () => number[] | Promise<number[]>>,
): Promise<Record<Name, number>> {
  const names = Object.keys(samplers) as Name[];
  const medians = names.map((): number[] => []);
  for (let round = 0; round < rounds; round++) {
    for (let turn = 0; turn < names.length; turn++) {
      // Each round starts with another, so that none always follows the same one.
      const i = (round + turn) % names.length;
      medians[i]!.push(median(await samplers[names[i]!]()));
    }
  }
  return Object.fromEntries(names.map((name, i) => [name, median(medians[i]!)])) as Record<
    Name,
    number
  >;
}
