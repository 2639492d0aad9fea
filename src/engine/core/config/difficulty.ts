/** How a run grows harder. Times are in seconds, distances in world units. */
export const DIFFICULTY = {
  secondsPerLevel: 30,
  /** What each enemy level adds to the multiplier on health. */
  perLevel: 0.2,
  /** What the multiplier on the spawn rate gains by the minute, and by the minute squared. */
  spawnRate: { linear: 0.94, square: 0.28 },
  /** The multiplier rises evenly from 1 at the start to `max` at this distance. */
  distance: { reach: 10_000, max: 2 },
  /** The share of the crowd's limit from which spawning fades. */
  spawnDecayFrom: 0.75,
} as const;
