/** Seconds in one fixed step. */
export const SIM_DT = 1 / 60;

/** How the loop turns wall time into steps. Times are in seconds. */
export const LOOP = {
  /** Steps in one frame at normal rate, so the game keeps full speed down to 15 fps. */
  maxSteps: 4,
  /** A longer gap between frames is a stall, and is not caught up. */
  stallGap: 0.25,
  accumulatorCeiling: 0.25,
  minJuiceDilation: 0.1,
  /** Hit-freezes may fill `freezeBudget` of any `freezeWindow`. */
  freezeBudget: 0.2,
  freezeWindow: 2,
  /** Invulnerability outside Star Power that lasts longer than this is a fault, and is cleared. */
  stuckInvulnerability: 5,
} as const;
