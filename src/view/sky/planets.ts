import type { PlanetId } from '../../content/index.ts';
import type { GlobeLook } from '../../gpu/index.ts';

interface Planet {
  /** Where its limb is nearest the middle when the ship arrives, in shares of half the view, and its radius. */
  place: { x: number; y: number; radius: number };
  look: GlobeLook;
}

const BARE = { veins: 0, sea: 0, cloud: 0, bands: 0, relief: 0, rings: 0, tilt: -0.38, haze: 0.66 };

/** How each planet looks. None may pass for a rock, so each is a hazy horizon, far too large for the view. */
export const PLANETS: Record<PlanetId, Planet> = {
  ringed: {
    place: { x: 0.55, y: 0.42, radius: 320 },
    look: {
      ...BARE,
      low: 0x1c2654,
      high: 0x4c5078,
      air: 0x3c78d8,
      bands: 0.35,
      rings: 0.85,
      haze: 0.5,
      tilt: 0.3,
      seed: 0.31,
    },
  },
  ocean: {
    place: { x: 0.3, y: 0.55, radius: 640 },
    look: {
      ...BARE,
      low: 0x082c5c,
      high: 0x44503c,
      air: 0x3890f0,
      sea: 0.62,
      cloud: 0.5,
      relief: 0.5,
      seed: 0.12,
      tilt: 0.3,
    },
  },
  molten: {
    place: { x: 0.44, y: 0.48, radius: 560 },
    look: {
      ...BARE,
      low: 0x241c18,
      high: 0x44362e,
      air: 0xb86818,
      veins: 0x98500a,
      relief: 1,
      seed: 0.55,
    },
  },
  scorched: {
    place: { x: 0.54, y: 0.46, radius: 330 },
    look: {
      ...BARE,
      low: 0x40240f,
      high: 0x806038,
      air: 0xa8783c,
      cloud: 0.25,
      relief: 1,
      rings: 0.45,
      seed: 0.8,
      tilt: 0.5,
    },
  },
  glacial: {
    place: { x: 0.08, y: 0.62, radius: 760 },
    look: {
      ...BARE,
      low: 0x3c5468,
      high: 0x506474,
      air: 0x58b0e0,
      veins: 0x042c48,
      cloud: 0.2,
      relief: 0.6,
      seed: 0.66,
    },
  },
  pale: {
    place: { x: 0.62, y: 0.2, radius: 560 },
    look: { ...BARE, low: 0x403e50, high: 0x625e70, air: 0x6864c0, relief: 0.6, seed: 0.93 },
  },
  jungle: {
    place: { x: 0.4, y: 0.5, radius: 600 },
    look: {
      ...BARE,
      low: 0x062430,
      high: 0x163c1c,
      air: 0x2ca088,
      veins: 0x02241c,
      sea: 0.42,
      cloud: 0.4,
      relief: 0.8,
      seed: 0.42,
    },
  },
  banded: {
    place: { x: 0.16, y: 0.6, radius: 700 },
    look: {
      ...BARE,
      low: 0x143438,
      high: 0x585640,
      air: 0x48987c,
      bands: 0.8,
      seed: 0.72,
      tilt: 0.28,
    },
  },
};
