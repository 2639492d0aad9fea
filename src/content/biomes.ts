import type { BiomeDef } from '../game/catalog/rows.ts';
import {
  blowSteadily,
  flowInRivers,
  mendByDust,
  spreadFire,
  swingWithTide,
} from './biome-rules.ts';
import type * as sites from './sites/index.ts';

const TABLE = {
  drift: {
    name: 'Azure Drift',
    description: 'Open space, crossed by lanes of starlight.',
    planets: ['ringed', 'ocean'],
    rocks: { count: 9, minRadius: 42, maxRadius: 125 },
    sites: { puddles: 2, disco: 1.5 },
    beams: 0.45,
    beltEvery: 110,
    dust: { spacing: 900, width: 0.11, regrowSeconds: 30, current: flowInRivers },
    rule: 'The dust runs in rivers, which carry a ship along them.',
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
    dust: { spacing: 680, width: 0.11, regrowSeconds: 30, current: blowSteadily },
    rule: 'The dust is tinder: the fire of a big loop jumps to two more banks.',
    on: { wave_ended: spreadFire },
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
    dust: { spacing: 1400, width: 0.12, regrowSeconds: 90 },
    rule: 'Nothing stirs: the wake lingers, and burnt dust is slow to come back.',
    handling: [
      { stat: 'grip', mode: 'percent', value: -0.45 },
      { stat: 'drag', mode: 'percent', value: -0.45 },
      { stat: 'coolRate', mode: 'percent', value: 0.35 },
      { stat: 'wakeSeconds', mode: 'percent', value: 2 / 3 },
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
    dust: { spacing: 800, width: 0.11, regrowSeconds: 24, current: swingWithTide },
    rule: 'A tide swings to and fro, and the dust that you burn mends the hull.',
    on: { loop: mendByDust },
    handling: [
      { stat: 'grip', mode: 'percent', value: 0.6 },
      { stat: 'drag', mode: 'percent', value: 0.7 },
      { stat: 'turnSpeed', mode: 'percent', value: 0.2 },
    ],
  },
} as const satisfies Record<string, BiomeDef<keyof typeof sites>>;

/** The id of a biome. */
export type BiomeId = keyof typeof TABLE;

/** The id of a planet. */
export type PlanetId = (typeof TABLE)[BiomeId]['planets'][number];

/** Every biome. */
export const BIOMES: Record<BiomeId, BiomeDef> = TABLE;
