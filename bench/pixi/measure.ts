// The figures by which two pictures of one effect are compared.

import type { Picture } from '../lib/picture.ts';

/** A grey, so that a blend that darkens shows as well as one that brightens. */
export const BACKGROUND = 64;
/** The side of one play's square, in pixels. */
export const TILE = 64;
/** Plays across a picture, and down it. */
export const ACROSS = 6;

/** Sums over the plays. Each pixel is weighted by how far it is from the background. */
export interface Sums extends Record<'count' | 'weight' | 'x' | 'y' | 'xx' | 'xy' | 'yy', number> {
  /** What the particles add to red, green and blue; and the same without its sign. */
  added: number[];
  changed: number[];
}

export const FIGURES = ['count', 'centre', 'spread', 'colour'] as const;
export const TOLERANCE = 0.1;
export type Gaps = Record<(typeof FIGURES)[number], number>;

/** Where a play changes a channel by less than this, one pixel's worth, 8-bit rounding decides. */
const FAINT = 255;

export function emptySums(): Sums {
  const moments = { x: 0, y: 0, xx: 0, xy: 0, yy: 0 };
  return { count: 0, weight: 0, ...moments, added: [0, 0, 0], changed: [0, 0, 0] };
}

/** Adds a picture of several plays, as if their squares lay on one another. */
export function addPicture(sums: Sums, { width, data }: Picture): void {
  for (let at = 0; at < data.length; at += 4) {
    let weight = 0;
    for (let channel = 0; channel < 3; channel++) {
      const added = data[at + channel]! - BACKGROUND;
      sums.added[channel]! += added;
      sums.changed[channel]! += Math.abs(added);
      weight += Math.abs(added);
    }
    const [x, y] = [(at / 4) % TILE, Math.floor(at / 4 / width) % TILE];
    sums.weight += weight;
    sums.x += weight * x;
    sums.y += weight * y;
    sums.xx += weight * x * x;
    sums.xy += weight * x * y;
    sums.yy += weight * y * y;
  }
}

/** The spreads are standard deviations across, down and along both diagonals, so a turn shows. */
function figuresOf(sums: Sums): Record<'centre' | 'spreads', number[]> {
  const mean = (key: 'x' | 'y' | 'xx' | 'xy' | 'yy'): number => sums[key] / sums.weight;
  const [x, y] = [mean('x'), mean('y')];
  const [xx, xy, yy] = [mean('xx') - x * x, mean('xy') - x * y, mean('yy') - y * y];
  const variances = [xx, yy, (xx + yy) / 2 + xy, (xx + yy) / 2 - xy];
  return {
    centre: [x, y],
    // A pixel has a width of its own.
    spreads: variances.map((variance) => Math.sqrt(variance + 1 / 12)),
  };
}

const widest = (a: number[], b: number[], unit: (i: number) => number): number =>
  Math.max(...a.map((value, i) => Math.abs(value - b[i]!) / unit(i)));

/**
 * How far ours is from theirs, as shares: of their count (or of one particle a play), of their spread
 * for the centre, and of the channel that they change most for the colour, which so includes brightness.
 */
export function gapsOf(ours: Sums, theirs: Sums, plays: number): Gaps {
  const count = Math.abs(ours.count - theirs.count) / Math.max(theirs.count, plays);
  const strongest = Math.max(...theirs.changed);
  const colour = widest(ours.added, theirs.added, () => Math.max(strongest, FAINT * plays));
  if (strongest < FAINT * plays) return { count, centre: 0, spread: 0, colour };
  const [a, b] = [figuresOf(ours), figuresOf(theirs)];
  const miss = Math.hypot(a.centre[0]! - b.centre[0]!, a.centre[1]! - b.centre[1]!);
  return {
    count,
    centre: miss / Math.hypot(b.spreads[0]!, b.spreads[1]!),
    spread: widest(a.spreads, b.spreads, (i) => b.spreads[i]!),
    colour,
  };
}
