import type { BiomeId } from '../../../content/index.ts';
import { circle, type Drawing } from '../../../view/art/drawing.ts';

/** The icon of each biome. */
export const BIOME_ICONS: Record<BiomeId, Drawing> = {
  drift: {
    body: circle(24, 24, 11),
    line: 'M13 23C4 29 2 34 5 36s15-2 23-7 18-14 15-17c-2-2-6-1-11 3',
  },
  cinder: { body: 'M8 22l9-8 11 4 3 12-10 9-11-5z', line: 'M33 8l7 1 1 7-6 1zM37 33l6 2-3 6z' },
  bloom: {
    line: 'M4 16c7-8 13 8 20 0s13 8 20 0M4 32c7-8 13 8 20 0s13 8 20 0',
    faint: 'M4 24c7-8 13 8 20 0s13 8 20 0',
  },
  rime: { hub: circle(24, 24, 4), line: 'M24 17V3M19 6l5 5 5-5', spin: 6 },
};
