import { SIM_DT } from './config/index.ts';
import { registerState } from './registry/index.ts';
import { game } from './state/index.ts';

const STEP_MS = SIM_DT * 1000;
/** The spacing of `uniqueNow`, in ms. A power of two, so that a day's clock still resolves it. */
const TICK_MS = 1 / 0x10_0000;

let lastUnique = -Infinity;

function setSteps(steps: number): void {
  game._simFrame = steps;
  game.time = steps * SIM_DT;
}

/** The only time that rules may read. It counts the same steps as `game.time`. */
export const Clock = {
  /** Sim milliseconds since the run began. */
  now(): number {
    return game._simFrame * STEP_MS;
  },

  /** Close to `now`, but higher on every call: an id that sorts by time. */
  uniqueNow(): number {
    lastUnique = Math.max(Clock.now(), lastUnique + TICK_MS);
    return lastUnique;
  },

  /** Adds one step. Only the loop calls this. */
  advanceSimStep(): void {
    setSteps(game._simFrame + 1);
  },

  /** Returns to zero, or to the count of steps from which a run continues. */
  reset(steps = 0): void {
    setSteps(steps);
    lastUnique = -Infinity;
  },
};

registerState('Clock', {
  reset: () => Clock.reset(),
  save: () => lastUnique,
  load: (saved) => (lastUnique = saved),
  hash: () => lastUnique,
});
