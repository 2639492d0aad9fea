import type { Frame } from '../gpu/frame/frame.ts';
import { completeKind, PARTICLE_KINDS, type ParticleKind } from '../gpu/frame/kinds.ts';
import { type ParticleBudget, TIERS } from '../gpu/frame/tiers.ts';

/** The renderer's kinds, and the game's own. */
export const KINDS = {
  ...PARTICLE_KINDS,
  exhaust: {
    life: 0.42,
    lifeSpread: 0.7,
    speed: 170,
    speedSpread: 0.6,
    drag: 4,
    response: 0.2,
    brightness: 0.5,
    streak: 0.04,
    hotShare: 0.25,
    coldColor: 0x5060ff,
    fade: 1.4,
    sparkle: 0.2,
  },
  /** The loose sparks that a trail sheds. */
  glitter: {
    ring: 'cues',
    life: 1.2,
    lifeSpread: 0.6,
    speed: 60,
    speedSpread: 1,
    drag: 1.7,
    response: 0.3,
    brightness: 1.1,
    streak: 0.04,
    hotShare: 0.2,
    sparkle: 0.3,
  },
  /** Leaves a point all at one speed, as a ring. */
  shock: {
    life: 0.55,
    lifeSpread: 0.5,
    speed: 500,
    speedSpread: 0.09,
    ragged: 0.07,
    drag: 5.5,
    brightness: 0.7,
    streak: 0.03,
    hotShare: 0.3,
    fade: 1.1,
    sparkle: 0.25,
  },
  /** Soft tongues that start yellow and die a deep red. */
  fire: {
    life: 0.55,
    lifeSpread: 0.6,
    speed: 50,
    speedSpread: 1,
    drag: 2.4,
    response: 0.4,
    flow: 90,
    radius: 2,
    brightness: 0.4,
    streak: 0.035,
    hotColor: 0xffe9a0,
    hotShare: 0.3,
    coldColor: 0xc03818,
    fade: 1.2,
    sparkle: 0.15,
  },
  /** Gone almost at once, in long thin streaks. */
  crackle: {
    life: 0.2,
    lifeSpread: 0.7,
    speed: 420,
    speedSpread: 1,
    ragged: 0.9,
    drag: 7,
    brightness: 2,
    streak: 0.06,
    hotShare: 0.4,
    coldColor: 0x8090ff,
    sparkle: 0.3,
  },
  /** Hangs where it was left and keeps its colour, until a force carries it off. */
  ion: {
    life: 0.8,
    lifeSpread: 0.6,
    speed: 18,
    speedSpread: 1,
    drag: 2,
    response: 0.9,
    brightness: 0.5,
    streak: 0.03,
    hotShare: 0.15,
    fade: 1.2,
    sparkle: 0.35,
  },
  /** Few, heavy and far-flung. */
  shard: {
    life: 0.8,
    lifeSpread: 0.5,
    speed: 260,
    speedSpread: 0.8,
    ragged: 0.4,
    drag: 2.2,
    radius: 2.2,
    brightness: 2,
    streak: 0.025,
    hotShare: 0.3,
    fade: 0.9,
    sparkle: 0.3,
  },
  /** Fat drops that splash out in fingers, and stick. */
  ooze: {
    life: 1,
    lifeSpread: 0.5,
    speed: 300,
    speedSpread: 0.9,
    ragged: 0.95,
    drag: 7,
    response: 0.05,
    radius: 2.4,
    brightness: 0.55,
    streak: 0.02,
    coldColor: 0x70a070,
    fade: 0.8,
    sparkle: 0.1,
  },
  /** Hangs in a lamp's beam, and catches the light for a moment. */
  glint: {
    life: 0.5,
    lifeSpread: 0.5,
    speed: 8,
    response: 0.6,
    drag: 2,
    brightness: 0.9,
    fadeIn: 0.4,
    sparkle: 0.6,
  },
  /** Keeps its speed and brightens on the way: thrown inward, it gathers on a point. */
  infall: {
    life: 0.4,
    lifeSpread: 0.25,
    speed: -200,
    speedSpread: 0.3,
    response: 0.35,
    brightness: 1,
    streak: 0.06,
    fadeIn: 0.5,
    fade: 0.5,
    sparkle: 0.25,
  },
} as const satisfies Record<string, ParticleKind>;

/** The name of one of the game's particle kinds. */
export type KindName = keyof typeof KINDS;

/** The counts of particles in the view are given for this budget, and scaled to the real one. */
export const FULL_BUDGET = TIERS.high;

/**
 * Fewer particles are brighter and larger, by their scarcity raised to these powers. They do not make
 * up all the light, as a few very bright ones would look like snow.
 */
const MAKE_UP = { motes: 0.64, effects: 0.4, size: 0.07 };

/** The share of the full budget's dust light that `motes` motes give. */
export function dustLightShare(motes: number): number {
  return Math.min(1, (motes / FULL_BUDGET.motes) ** (1 - MAKE_UP.motes));
}

/** Fits each kind to a renderer's slots, and the dust to a biome. Juice is the same on every tier. */
export function fitKinds(
  frame: Frame<KindName>,
  budget: ParticleBudget,
  dust: Partial<ParticleKind>,
): void {
  for (const name of frame.kindNames.filter((each) => each !== 'juice')) {
    const kind = completeKind({ ...KINDS[name], ...(name === 'dust' && dust) });
    const range = name === 'dust' ? 'motes' : 'effects';
    const scarcity = FULL_BUDGET[range] / Math.max(1, budget[range]);
    const light = scarcity > 1 ? scarcity ** MAKE_UP[range] : scarcity;
    const size = Math.max(1, scarcity ** MAKE_UP.size);
    frame.setKind(name, {
      ...kind,
      radius: kind.radius * size,
      brightness: (kind.brightness * light) / size ** 2,
    });
  }
}
