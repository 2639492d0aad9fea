import {
  completeKind,
  type Frame,
  type ParticleBudget,
  type ParticleKind,
  TIERS,
} from '../gpu/index.ts';
import { KINDS } from './effects/data/kinds.ts';

/** The name of one of the game's particle kinds. */
export type KindName = keyof typeof KINDS;

/** The counts of particles in the view are given for this budget, and scaled to the real one. */
export const FULL_BUDGET = TIERS.high;

/**
 * Fewer particles are brighter and larger, by their scarcity raised to these powers. They do not make
 * up all the light, as a few very bright ones would look like snow.
 */
const MAKE_UP = { motes: 0.74, effects: 0.4, size: 0.07 };

/** The share of the full budget's dust light that `motes` motes give. */
export function dustLightShare(motes: number): number {
  return Math.min(1, (motes / FULL_BUDGET.motes) ** (1 - MAKE_UP.motes));
}

/** The size and brightness that make up for a budget with fewer slots than the full one. */
export function makeUp(
  { radius, brightness }: { radius: number; brightness: number },
  budget: ParticleBudget,
  range: 'motes' | 'effects',
): { radius: number; brightness: number } {
  const scarcity = FULL_BUDGET[range] / Math.max(1, budget[range]);
  const light = scarcity > 1 ? scarcity ** MAKE_UP[range] : scarcity;
  const size = Math.max(1, scarcity ** MAKE_UP.size);
  return { radius: radius * size, brightness: (brightness * light) / size ** 2 };
}

/** Fits each kind to a renderer's slots, and the dust to a biome. Juice is the same on every tier. */
export function fitKinds(
  frame: Frame<KindName>,
  budget: ParticleBudget,
  dust: Partial<ParticleKind>,
): void {
  for (const name of frame.kindNames.filter((each) => each !== 'juice')) {
    const kind = completeKind({ ...KINDS[name], ...(name === 'dust' && dust) });
    frame.setKind(name, {
      ...kind,
      ...makeUp(kind, budget, name === 'dust' ? 'motes' : 'effects'),
    });
  }
}
