/** A way to arm a ship, and to fly it. */
export interface Build {
  /** The ids of the cards that it takes before others. */
  wants: readonly string[];
  /** How much it will risk, and how far it will swerve, to ram. */
  bloodlust: number;
  /** How readily it breaks off to loop. */
  appetite: number;
  /** The hull that suits it, and the source that should deal most of its damage. */
  hull: string;
  source?: 'ram' | 'loop';
}

const TABLE = {
  any: { wants: [], bloodlust: 4, appetite: 1, hull: 'kestrel' },
  ram: {
    wants: ['prow', 'coolant', 'insulation', 'kineticCore', 'heatSink', 'scrapEater', 'ramScoop'],
    bloodlust: 7,
    appetite: 0.3,
    hull: 'anvil',
    source: 'ram',
  },
} satisfies Record<string, Build>;

/** The id of a build. */
export type BuildId = keyof typeof TABLE;

/** The builds that a pilot can be told to prefer. With `any` it takes the best of what comes. */
export const BUILDS: Record<BuildId, Build> = TABLE;
