/** A level of quality. */
export type Tier = 'low' | 'medium' | 'high';

/** The most particles of each sort. */
export interface ParticleBudget {
  cues: number;
  effects: number;
  motes: number;
  /** For effects that are played. Memory is taken only as they need it. */
  plays?: number;
}

/** What a tier may spend. */
export interface TierBudget extends Required<ParticleBudget> {
  /** The most pixels in the picture, and in the particle light. */
  pixels: number;
  lightPixels: number;
  /** Whether it has HDR and bloom. */
  post: boolean;
}

/** The tiers, with 20,000, 250,000 and 1,000,000 particles for bursts and motes. */
export const TIERS: Readonly<Record<Tier, Readonly<TierBudget>>> = {
  low: {
    cues: 2500,
    effects: 3500,
    motes: 14_000,
    plays: 200_000,
    pixels: 1_500_000,
    lightPixels: 1280 * 720,
    post: false,
  },
  medium: {
    cues: 15_000,
    effects: 45_000,
    motes: 190_000,
    plays: 1_000_000,
    pixels: 2_500_000,
    lightPixels: 1280 * 720,
    post: true,
  },
  high: {
    cues: 40_000,
    effects: 160_000,
    motes: 800_000,
    plays: 4_000_000,
    pixels: 3840 * 2160,
    lightPixels: 1920 * 1080,
    post: true,
  },
};
