/** A way to arm a ship, and to fly it. */
export interface Build {
  /** The ids of the cards that it takes before others. */
  wants: readonly string[];
  /** How much it will risk, and how far it will swerve, to ram. */
  bloodlust: number;
  /** How readily it breaks off to loop. */
  appetite: number;
}

const TABLE = {
  any: { wants: [], bloodlust: 4, appetite: 1 },
  ram: {
    wants: ['prow', 'coolant', 'insulation', 'kineticCore', 'heatSink', 'scrapEater', 'ramScoop'],
    bloodlust: 7, appetite: 0.3,
  },
} satisfies Record<string, Build>;

/** The id of a build. */
export type BuildId = keyof typeof TABLE;

/** The builds that a pilot can be told to prefer. With `any` it takes the best of what comes. */
export const BUILDS: Record<BuildId, Build> = TABLE;
