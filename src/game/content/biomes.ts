import type { StatChange } from '../progress/buffs.ts';
import type { SiteId } from './sites.ts';

/** A kind of space. Its colours and its dust are the look of the same id. */
export interface BiomeDef {
  name: string;
  /** How it flies, in a few words. */
  description: string;
  /** The planets that it may have. */
  planets: readonly string[];
  /** The rocks that a chunk tries to place, and their sizes. */
  rocks: { count: number; minRadius: number; maxRadius: number };
  /** The odds of each kind of site; 1 where not given. */
  sites: Partial<Record<SiteId, number>>;
  /** The chance that a spoke is a starlight beam. */
  beams: number;
  /** Seconds between asteroid streams. */
  beltEvery: number;
  /** What it does to the ship for as long as it is there. */
  handling: readonly StatChange[];
}

const TABLE = {
  drift: {
    name: 'Azure Drift',
    description: 'Open space, crossed by lanes of starlight.',
    planets: ['ringed', 'ocean'],
    rocks: { count: 9, minRadius: 42, maxRadius: 125 },
    sites: { puddles: 2, disco: 1.5 },
    beams: 0.45,
    beltEvery: 110,
    handling: [],
  },
  cinder: {
    name: 'Cinder Belt',
    description: 'Thick with rock. Engines pull harder, and run hotter.',
    planets: ['molten', 'scorched'],
    rocks: { count: 26, minRadius: 36, maxRadius: 95 },
    sites: { depot: 2, wreck: 2, shoal: 0.2, garden: 0.2 },
    beams: 0.1,
    beltEvery: 28,
    handling: [
      { stat: 'thrust', mode: 'percent', value: 0.25 },
      { stat: 'heatRate', mode: 'percent', value: 0.2 },
    ],
  },
  rime: {
    name: 'Rime Expanse',
    description: 'Great bergs, and nothing to grip. Ships slide wide, and cool fast.',
    planets: ['glacial', 'pale'],
    rocks: { count: 8, minRadius: 85, maxRadius: 170 },
    sites: { pylons: 2.5, wreck: 1.5, garden: 0.3 },
    beams: 0.25,
    beltEvery: 70,
    handling: [
      { stat: 'grip', mode: 'percent', value: -0.45 },
      { stat: 'drag', mode: 'percent', value: -0.45 },
      { stat: 'coolRate', mode: 'percent', value: 0.35 },
    ],
  },
  bloom: {
    name: 'Verdant Shoals',
    description: 'A living haze. Ships turn tight and stop short.',
    planets: ['jungle', 'banded'],
    rocks: { count: 15, minRadius: 45, maxRadius: 110 },
    sites: { shoal: 3, garden: 3, depot: 0.5, wreck: 0.4 },
    beams: 0.15,
    beltEvery: 160,
    handling: [
      { stat: 'grip', mode: 'percent', value: 0.6 },
      { stat: 'drag', mode: 'percent', value: 0.7 },
      { stat: 'turnSpeed', mode: 'percent', value: 0.2 },
    ],
  },
} as const satisfies Record<string, BiomeDef>;

/** The id of a biome. */
export type BiomeId = keyof typeof TABLE;

/** The id of a planet. */
export type PlanetId = (typeof TABLE)[BiomeId]['planets'][number];

/** Every biome. */
export const BIOMES: Record<BiomeId, BiomeDef> = TABLE;
