import { circle, type Drawing } from '../../../view/art/drawing.ts';

/** The icon of each sign of a sector. */
export const SECTOR_ICONS = {
  bossSector: {
    body: 'M7 5l9 9h16l9-9 1 20-10 9-2 9H18l-2-9-10-9z',
    line: 'M15 23l6 4M33 23l-6 4M24 36v7',
  },
  portal: { hub: circle(24, 24, 6), line: 'M24 5a19 19 0 0 1 14 15c0 4-1 7-4 10', spin: 4 },
  sideQuest: { body: 'M12 7h28l-7 9 7 9H12z', line: 'M12 4v40' },
  clock: { line: `${circle(24, 27, 17)}M24 17v10l7 4M19 3h10` },
  peril: { body: 'M24 5l21 37H3z', line: 'M24 19v10M24 36v.1' },
  tick: { line: 'M8 25l11 11 21-23' },
} satisfies Record<string, Drawing>;
