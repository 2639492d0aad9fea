import type { BiomeId } from '../../content/index.ts';
import type { Backdrop, DustPattern, ParticleKind } from '../../gpu/index.ts';

/** How a biome's space looks. Colours are 0xRRGGBB. */
export interface BiomeLook {
  nebula: Omit<Backdrop, 'haze' | 'vignette' | 'edgeColor' | 'edgeGain'>;
  /** Each mote's colour is between these two. */
  dustA: number;
  dustB: number;
  pattern: DustPattern;
  /** How its dust differs from the renderer's. */
  dust: Partial<ParticleKind>;
  stars: readonly number[];
}

/** The look of each biome. */
export const BIOME_LOOKS: Record<BiomeId, BiomeLook> = {
  // Billowing clouds, and wide rivers of dust that meander.
  drift: {
    nebula: {
      space: 0x03040b,
      nebulaA: 0x061428,
      nebulaB: 0x14092a,
      nebulaRim: 0x0a1c2a,
      wisps: 0,
      along: 1,
      across: 1,
      angle: 0,
    },
    dustA: 0x1fb8e0,
    dustB: 0x8a55ff,
    pattern: { cells: 3, curl: 2.3, facets: 0, threads: 5, leanX: 0, leanY: 0 },
    dust: {},
    stars: [0xffffff, 0xa9c8ff, 0xc9b8ff, 0xffe2bd],
  },
  // Smoke lit from within, and a gale of ash that blows one way.
  cinder: {
    nebula: {
      space: 0x060405,
      nebulaA: 0x1e0e05,
      nebulaB: 0x0e0c14,
      nebulaRim: 0x221706,
      wisps: 0,
      along: 0.7,
      across: 1.5,
      angle: -0.46,
    },
    dustA: 0xd08a28,
    dustB: 0x8c78a0,
    pattern: { cells: 4, curl: 0.7, facets: 0, threads: 4, leanX: 5, leanY: 10 },
    dust: { streak: 0.03, hotColor: 0xffd9a0, stir: 0.55, sparkle: 0.1 },
    stars: [0xffe2bd, 0xffd090, 0xffffff],
  },
  // Curtains of aurora, and frost that lies in shards and glides a long way when it is pushed.
  rime: {
    nebula: {
      space: 0x03060c,
      nebulaA: 0x071520,
      nebulaB: 0x090e24,
      nebulaRim: 0x0b1920,
      wisps: 0.8,
      along: 0.45,
      across: 1.5,
      angle: 1.2,
    },
    dustA: 0x90c4dc,
    dustB: 0x4878e0,
    pattern: { cells: 3, curl: 0.4, facets: 0.8, threads: 6, leanX: 0, leanY: 0 },
    dust: { drag: 1.7, response: 0.75, hotColor: 0xd8f2ff, stir: 0.6, sparkle: 0.16 },
    stars: [0xffffff, 0xcfe6ff, 0x9fc0ff],
  },
  // A tangle of weed, and spores that circle in small pools.
  bloom: {
    nebula: {
      space: 0x020707,
      nebulaA: 0x021013,
      nebulaB: 0x09091c,
      nebulaRim: 0x06120c,
      wisps: 0.55,
      along: 1.5,
      across: 1.5,
      angle: 0.7,
    },
    dustA: 0x10a890,
    dustB: 0x6870e0,
    pattern: { cells: 9, curl: 1.2, facets: 0, threads: 4, leanX: 0, leanY: 0 },
    dust: { drag: 3.6, response: 1.2, hotColor: 0xa0d8c8, stir: 0.5, sparkle: 0.07 },
    stars: [0xffffff, 0xb8ffe0, 0xfff0b8],
  },
};
