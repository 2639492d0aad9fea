// Turns keys and their easing into the plain stops of an effect's curve.

import type { Ease, Keys } from './fields.ts';

/** The channels of a value, at a share of a particle's life. */
export type Sampler = (time: number) => number[];
type Stop = [time: number, value: number[]];

/** The engine looks at a curve this many times, so nothing finer would show. */
const SAMPLES = 256;
/** A stop is left out if the curve then moves by less than this share of its peak. */
const TOLERANCE = 0.002;
const INSTANT = 1e-9;

export const clamp = (value: number, least: number, most: number): number =>
  Math.min(Math.max(value, least), most);

/** Without the digits that only rounding put there, and without a negative zero. */
export const tidy = (value: number): number => Number(value.toPrecision(6)) + 0;

const mix = (from: number[], to: number[], share: number): number[] =>
  from.map((channel, i) => channel + (to[i]! - channel) * share);

function eased(time: number, ease: Ease | undefined): number {
  if (!ease) return time;
  const place = time * ease.length;
  const piece = clamp(Math.floor(place), 0, ease.length - 1);
  const { s, cp, e } = ease[piece]!;
  const t = place - piece;
  return (1 - t) ** 2 * s + 2 * (1 - t) * t * cp + t ** 2 * e;
}

function valueAt({ list, isStepped }: Keys, time: number): number[] {
  const [first, second] = [list[0]!, list[1]];
  if (!second) return first.value;
  // With no key inside the life, the library blends evenly: it ignores the times, and `isStepped`.
  if (second.time >= 1) return mix(first.value, second.value, time);
  const next = list.findIndex((key, i) => i > 0 && time <= key.time);
  if (next < 0) return list.at(-1)!.value;
  const [from, to] = [list[next - 1]!, list[next]!];
  if (isStepped || to.time === from.time) return from.value;
  return mix(from.value, to.value, (time - from.time) / (to.time - from.time));
}

/** `ease` is the whole emitter's, which comes before the keys' own. */
export function samplerOf(keys: Keys, ease: Ease | undefined): Sampler {
  return (time) => valueAt(keys, eased(eased(time, ease), keys.ease));
}

/** Samples in order of time: evenly, and on both sides of each key, where a corner or a jump may be. */
export function sample(sampler: Sampler, { list }: Keys): Stop[] {
  const even = Array.from({ length: SAMPLES }, (_, i) => i / (SAMPLES - 1));
  const corners = list.flatMap(({ time }) => (time >= 0 && time < 1 ? [time, time + INSTANT] : []));
  return [...even, ...corners].sort((a, b) => a - b).map((time) => [time, sampler(time)]);
}

/** The stops between two that a straight line would miss, by Douglas and Peucker's method. */
function cornersOf(stops: Stop[], first: number, last: number, tolerance: number): Stop[] {
  const [[start, from], [end, to]] = [stops[first]!, stops[last]!];
  let [worst, at] = [tolerance, -1];
  for (let i = first + 1; i < last; i++) {
    const [time, value] = stops[i]!;
    const line = mix(from, to, (time - start) / (end - start || 1));
    const miss = Math.max(...value.map((channel, c) => Math.abs(channel - line[c]!)));
    if (miss > worst) [worst, at] = [miss, i];
  }
  if (at < 0) return [];
  return [
    ...cornersOf(stops, first, at, tolerance),
    stops[at]!,
    ...cornersOf(stops, at, last, tolerance),
  ];
}

/** The fewest stops that follow the samples, or one value if they never change. */
export function curveOf<Value>(
  stops: Stop[],
  write: (channels: number[]) => Value,
): Value | [number, Value][] {
  const peak = Math.max(...stops.map(([, value]) => Math.max(...value.map(Math.abs))));
  const corners = cornersOf(stops, 0, stops.length - 1, peak * TOLERANCE);
  const curve = [stops[0]!, ...corners, stops.at(-1)!].map(([time, value]): [number, Value] => [
    Number(time.toFixed(4)),
    write(value),
  ]);
  const [, first] = curve[0]!;
  return curve.every(([, value]) => value === first) ? first : curve;
}

export const writeNumber = ([value]: number[]): number => tidy(value!);

/** An effect's range, from two ends in any order. */
export function rangeOf(a: number, b: number): number | [number, number] {
  return a === b ? tidy(a) : [tidy(Math.min(a, b)), tidy(Math.max(a, b))];
}
