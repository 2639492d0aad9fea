import type { BiomeId } from '../../../game/content/biomes.ts';
import type { SiteId } from '../../../game/content/sites.ts';
import { circle, type Drawing } from './drawing.ts';

/** The icon of each site and of each biome. */
export const PLACE_ICONS: Record<SiteId | BiomeId, Drawing> = {
  event: {
    body: 'M24 14l3 7 7 3-7 3-3 7-3-7-7-3 7-3z',
    line: 'M24 5a19 19 0 1 1-19 19',
    faint: 'M5 24A19 19 0 0 1 24 5',
  },
  regen: { body: 'M20 12h8v8h8v8h-8v8h-8v-8h-8v-8h8z', faint: circle(24, 24, 20) },
  puddles: { line: 'M24 24c5-5 13-1 12 7s-11 13-20 10', spin: 3 },
  sigil: { body: 'M24 5l17 30H7z', line: circle(24, 25, 5), faint: 'M24 35v9' },
  disco: { hub: circle(24, 24, 10), line: 'M24 3v6', faint: 'M24 14v10', spin: 8 },
  pylons: { body: 'M9 14l5 26H4zM39 14l5 26H34z', line: 'M9 12l9-5 4 10 7-9 10 4' },
  shoal: {
    body: 'M9 22a15 15 0 0 1 30 0z',
    line: 'M16 27c-3 6 3 9 0 15M24 27c-3 6 3 11 0 17M32 27c-3 6 3 9 0 15',
  },
  garden: { hub: circle(24, 24, 3), body: 'M24 18c-7-5-5-11 0-15 5 4 7 10 0 15z', spin: 5 },
  depot: { body: 'M24 5l17 9v20l-17 9-17-9V14z', line: 'M7 14l17 9 17-9M24 23v20' },
  wreck: { body: 'M4 26l8-11h12l-5 8 5 4-4 8H10zM31 14l12 6v12l-16 5 4-9-5-5z' },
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
