/** Salvage: what earns it, and what it buys. A hull with no price is there from the start. */
export const ECONOMY = {
  gem: 2,
  /** The gems that an elite and a boss leave. */
  eliteGems: 2,
  bossGems: 15,
  /** A mission pays this much for each sector of the run so far. */
  mission: 25,
  win: 200,
  hullPrices: { dart: 150, anvil: 300, manta: 500, harrier: 800, halo: 1200 } as Readonly<
    Partial<Record<string, number>>
  >,
} as const;
