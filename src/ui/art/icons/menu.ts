import type { ModeId } from '../../../content/index.ts';
import { circle, type Drawing } from '../../../view/art/drawing.ts';

/** The title's pages, the modes, and the signs of the hangar. */
export const MENU_ICONS = {
  menuModes: {
    line: 'M9 38l10-11 11 4 9-19',
    body: circle(9, 38, 4) + 'M39 3l2.5 6.5L48 12l-6.5 2.5L39 21l-2.5-6.5L30 12l6.5-2.5z',
    faint: circle(19, 27, 3) + circle(30, 31, 3),
  },
  menuHangar: { body: 'M24 5l7 20 12 14-14-3-5 5-5-5-14 3 12-14z', line: 'M24 19v10' },
  menuCodex: {
    body: 'M24 13C19 9 12 8 5 9v28c7-1 14 0 19 4 5-4 12-5 19-4V9c-7-1-14 0-19 4z',
    line: 'M24 13v28',
  },
  menuRecords: {
    body: 'M14 7h20v12a10 10 0 0 1-20 0z',
    line: 'M24 29v11M15 41h18',
    faint: 'M14 11H6c0 8 3 12 9 13M34 11h8c0 8-3 12-9 13',
  },
  menuSettings: {
    line: 'M6 12h20M36 12h6M6 24h5M21 24h21M6 36h17M33 36h9',
    body: circle(31, 12, 4.5) + circle(16, 24, 4.5) + circle(28, 36, 4.5),
  },
  menuBenchmark: {
    line: 'M9 39a20 20 0 1 1 30 0M26 24l9-9',
    body: circle(24, 26, 4),
    faint: 'M24 6v5M4 26h5M44 26h-5M10 12l3 3',
  },
  ladder: { line: 'M14 44V4M34 44V4M14 13h20M14 24h20M14 35h20' },
  menuBack: { line: 'M30 9L15 24l15 15' },
  menuLock: { body: 'M10 21h28v21H10z', line: 'M16 21v-6a8 8 0 0 1 16 0v6M24 29v5' },
  menuSalvage: { body: 'M24 3l14 15-14 27-14-27z', faint: 'M10 18h28M24 3v42' },
  standardMode: { body: 'M24 8l4 12 12 4-12 4-4 12-4-12-12-4 12-4z', faint: circle(24, 24, 21) },
  hardMode: {
    body: 'M24 3l16 13v9L24 13 8 25v-9z',
    line: 'M8 35l16-12 16 12',
    faint: 'M8 45l16-12 16 12',
  },
  dailyMode: { hub: circle(24, 24, 9), line: 'M24 3v7', faint: 'M30.5 8.3l-1 2.4', spin: 8 },
  hordeMode: { hub: circle(24, 24, 3), body: 'M24 14l-5-10 5 2.5L29 4z', spin: 7 },
} satisfies Record<`${ModeId}Mode`, Drawing> & Record<string, Drawing>;
