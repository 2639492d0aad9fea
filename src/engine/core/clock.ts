import { SIM_DT } from './config/index.ts';

const STEP_MS = SIM_DT * 1000;
/** The spacing of `uniqueNow`, in ms. A power of two, so that a day's clock still resolves it. */
const TICK_MS = 1 / 0x10_0000;

let steps = 0;
let lastUnique = -Infinity;

/** The only time that rules may read. It stands still whenever the steps do. */
export const Clock = {
  /** Sim milliseconds since the run began. */
  now(): number {
    return steps * STEP_MS;
  },

  /** Close to `now`, but higher on every call: an id that sorts by time. */
  uniqueNow(): number {
    lastUnique = Math.max(Clock.now(), lastUnique + TICK_MS);
    return lastUnique;
  },

  /** Adds one step. Only the loop calls this. */
  advanceSimStep(): void {
    steps++;
  },

  /** Returns to zero. */
  reset(): void {
    steps = 0;
    lastUnique = -Infinity;
  },
};
