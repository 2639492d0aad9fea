/** Seconds that a sector gives before overtime, by its mission or its boss. */
export const MISSION_TIMERS = {
  beacons: 180,
  extraction: 180,
  chase: 180,
  scavenge: 190,
  gauntlet: 180,
  holdout: 180,
  infiltrate: 180,
  convoy: 190,
  exterminate: 190,
  miniBoss: 220,
  boss: 280,
} as const;

/** In overtime enemies level `pace` times as fast again, and gain `speed` of their speed a minute. */
export const OVERTIME = { pace: 4, speed: 0.25 } as const;
