import { PARTICLE_KINDS, type ParticleKind } from '../gpu/frame/kinds.ts';
import { TIERS } from '../gpu/frame/tiers.ts';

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
    brightness: 0.6,
    streak: 0.02,
    hotShare: 0.25,
    coldColor: 0x5060ff,
    fade: 1.4,
    sparkle: 0.4,
  },
  /** Leaves a point all at one speed, as a ring. */
  shock: {
    life: 0.55,
    lifeSpread: 0.5,
    speed: 500,
    speedSpread: 0.09,
    ragged: 0.07,
    drag: 5.5,
    brightness: 0.8,
    streak: 0.02,
    hotShare: 0.3,
    fade: 1.1,
    sparkle: 0.4,
  },
} as const satisfies Record<string, ParticleKind>;

/** The counts of particles in the view are given for this budget, and scaled to the real one. */
export const FULL_BUDGET = TIERS.high;
