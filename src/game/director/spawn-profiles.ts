/** How much the director uses each way of spawning, as factors on their usual rates. */
export interface SpawnProfile {
  trickle: number;
  /** The making up of a crowd that is smaller than the sector wants. */
  refill: number;
  wave: number;
  proximity: number;
  patrol: number;
  elite: number;
}

/** The mixes that `game.spawnProfile` can name. */
export const SPAWN_PROFILES = {
  open: { trickle: 1, refill: 1, wave: 1, proximity: 1, patrol: 1, elite: 1 },
  /** Enough to ram and to feed on, while the boss has the stage. */
  boss: { trickle: 0.08, refill: 0, wave: 0, proximity: 0, patrol: 0, elite: 0 },
  none: { trickle: 0, refill: 0, wave: 0, proximity: 0, patrol: 0, elite: 0 },
} satisfies Record<string, SpawnProfile>;
