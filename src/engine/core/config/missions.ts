/** Seconds that a sector gives before overtime, by its mission or its boss. */
export const MISSION_TIMERS = {
  beacons: 180,
  extraction: 170,
  chase: 170,
  scavenge: 190,
  gauntlet: 160,
  holdout: 170,
  infiltrate: 170,
  convoy: 190,
  exterminate: 190,
  miniBoss: 210,
  boss: 270,
} as const;

/** In overtime enemies level `pace` times as fast again, and gain `speed` of their speed a minute. */
export const OVERTIME = { pace: 4, speed: 0.25 } as const;
