import { defineState, type Point } from '../../engine/index.ts';
import type { Circle } from './course.ts';

/** What the hands do: steer along (x, y), and boost or not. */
export interface Order extends Point {
  boost: boolean;
}

/** A pilot looks at the screen once in this many steps, and holds each order for as long. */
export const STEPS_A_LOOK = 6;

/** An order takes effect this many looks after the one that led to it: 200 ms. */
const LOOKS_LATE = 2;

const makeOrder = (): Order => ({ x: 0, y: 0, boost: false });

/** What a pilot remembers. A snapshot keeps it, but a replay has no pilot, so it is not hashed. */
export const memory = defineState(
  'pilot',
  () => ({
    /** The order being carried out, and those on their way to the hands, oldest first. */
    order: makeOrder(),
    pending: Array.from({ length: LOOKS_LATE }, makeOrder),
    stepsToLook: 0,
    /** Where its errand was at the last look, by which it judges how that moves. */
    lastSeen: { x: 0, y: 0 },
    /** The loop that it is flying, and the time at which the last ended. */
    loop: null as (Circle & { since: number }) | null,
    loopedAt: 0,
  }),
  { hash: () => null },
);

/** The order for this step. At each look, `choose` fills in the one that will be carried out 200 ms on. */
export function react(choose: (order: Order) => void): Order {
  const mind = memory();
  if (mind.stepsToLook-- > 0) return mind.order;
  mind.stepsToLook = STEPS_A_LOOK - 1;
  choose(mind.order);
  mind.pending.push(mind.order);
  mind.order = mind.pending.shift()!;
  return mind.order;
}
