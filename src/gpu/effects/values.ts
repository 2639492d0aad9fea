// Reads the format's ranges, colours and curves.

import type { Curve, Range } from './format.ts';

type Color = number | string;

/** A range's two ends, in the order given. */
export function endsOf(range: Range): [number, number] {
  return typeof range === 'number' ? [range, range] : range;
}

/** A range in ascending order, with each end moved out by the share `spread` of itself. */
export function widen(range: Range, spread: number): [number, number] {
  const ends = endsOf(range).flatMap((end) => [end * (1 - spread), end * (1 + spread)]);
  return [Math.min(...ends), Math.max(...ends)];
}

/** 0xRRGGBB. */
export function rgbOf(color: Color): number {
  return typeof color === 'number' ? color & 0xffffff : parseInt(color.slice(1), 16);
}

export function mix(from: number, to: number, share: number): number {
  return from + (to - from) * share;
}

export function mixColors(from: Color, to: Color, share: number): number {
  const channel = (shift: number): number =>
    Math.round(mix((rgbOf(from) >> shift) & 255, (rgbOf(to) >> shift) & 255, share)) << shift;
  return channel(16) | channel(8) | channel(0);
}

/** A curve as `[time, value]` stops in order of time. Two at one time make a jump. */
export function stopsOf<Value extends Color>(curve: Curve<Value>): [number, Value][] {
  if (!Array.isArray(curve)) return [[0, curve]];
  return curve
    .map((stop, i): [number, Value] =>
      Array.isArray(stop) ? stop : [i / Math.max(1, curve.length - 1), stop],
    )
    .sort((a, b) => a[0] - b[0]);
}

/** A curve's values at `count` even times from 0 to 1. `blend` mixes two of its stops. */
export function sampleCurve<Value extends Color>(
  curve: Curve<Value>,
  count: number,
  blend: (from: Value, to: Value, share: number) => number,
): number[] {
  const stops = stopsOf(curve);
  let at = 0;
  return Array.from({ length: count }, (_, i) => {
    const time = i / Math.max(1, count - 1);
    while (at + 1 < stops.length && stops[at + 1]![0] <= time) at++;
    const [start, from] = stops[at]!;
    const [end, to] = stops[at + 1] ?? stops[at]!;
    return blend(from, to, end > start ? Math.max(0, (time - start) / (end - start)) : 0);
  });
}

/** The largest magnitude that a curve reaches. */
export function peakOf(curve: Curve<number>): number {
  return stopsOf(curve).reduce((most, [, value]) => Math.max(most, Math.abs(value)), 0);
}
