import { game } from '../state/index.ts';
import { hashText } from './hash-text.ts';

/** A source of numbers that are uniform in [0, 1). */
export type Rng = () => number;

/** Mulberry32 is a counter with this stride, and `scramble` of the counter. */
const STRIDE = 0x6d2b79f5;

function scramble(counter: number): number {
  let bits = Math.imul(counter ^ (counter >>> 15), counter | 1);
  bits ^= bits + Math.imul(bits ^ (bits >>> 7), bits | 61);
  return ((bits ^ (bits >>> 14)) >>> 0) / 0x1_0000_0000;
}

/** An independent generator; one seed always gives one sequence. */
export function mulberry32(seed: number): Rng {
  let counter = seed | 0;
  return () => scramble((counter = (counter + STRIDE) | 0));
}

/** An independent generator seeded by any text or number. */
export function seededRandom(seed: string | number): Rng {
  return mulberry32(hashText(String(seed)));
}

/** The run's next number in [0, 1). Only rules may draw: each draw changes the run. */
export function rand(): number {
  game.rngState = (game.rngState + STRIDE) | 0;
  return scramble(game.rngState);
}

/** The run's next number in [0, max). */
export function randTo(max: number): number {
  return rand() * max;
}

/** The run's next number in [min, max). */
export function randRange(min: number, max: number): number {
  return min + randTo(max - min);
}

/** The run's next integer from `min` to `max`, both included. */
export function randInt(min: number, max: number): number {
  return min + Math.floor(randTo(max - min + 1));
}

/** One item, with a chance in proportion to its weight; undefined if none weighs anything. */
export function weightedPick<Item>(
  items: readonly Item[],
  weightOf: (item: Item) => number,
  rng: Rng = rand,
): Item | undefined {
  let total = 0;
  for (const item of items) total += Math.max(0, weightOf(item));
  let roll = rng() * total;
  let picked: Item | undefined;
  for (const item of items) {
    const weight = weightOf(item);
    if (weight <= 0) continue;
    picked = item;
    roll -= weight;
    if (roll < 0) break;
  }
  return picked;
}
