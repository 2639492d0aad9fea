/** How many particles each event throws from the ship. An event with none is only heard. */
export const JUICE_TABLE = {
  player_shot: { particles: 0 },
  // A kill streak's milestone, not a single kill.
  kill: { particles: 0 },
  enemy_kill_tiny: { particles: 0 },
  enemy_kill: { particles: 0 },
  enemy_kill_large: { particles: 3 },
  elite_kill: { particles: 10 },
  boss_hit: { particles: 5 },
  boss_kill: { particles: 30 },

  player_hit: { particles: 0 },
  player_hull_hit: { particles: 0 },
  shield_hit: { particles: 0 },
  // An enemy's shield or a boss's guard.
  shield_break: { particles: 20 },
  // The ship's shield.
  shield_broken: { particles: 20 },
  invuln: { particles: 15 },
  revive: { particles: 25 },

  levelup: { particles: 0 },
  warp_collect: { particles: 20 },

  beacon_done: { particles: 20 },
  event_done: { particles: 12 },
  solar_flare: { particles: 20 },
  extraction_done: { particles: 20 },
  chase_catch: { particles: 15 },
  detected: { particles: 8 },

  comet_catch: { particles: 0 },
  crate_break: { particles: 6 },
  crate_break_big: { particles: 14 },

  ram_hit_light: { particles: 4 },
  ram_hit_medium: { particles: 8 },
  ram_hit_heavy: { particles: 16 },
  object_hit: { particles: 2 },
  object_destroyed: { particles: 12 },

  aoe_pulse: { particles: 10 },
  player_death: { particles: 28 },
} as const satisfies Record<string, { particles: number }>;

/** The name of a moment that Juice can mark. */
export type JuiceEvent = keyof typeof JUICE_TABLE;
