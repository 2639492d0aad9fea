import type { MissionType } from '../../../engine/core/state/index.ts';
import { circle, type Drawing } from './drawing.ts';

/** The icon of each mission, and the other signs of a sector. */
export const MISSION_ICONS = {
  beacons: {
    body: `${circle(24, 17, 4)}M24 25l7 19H17z`,
    line: 'M15 10a11 11 0 0 0 0 14M33 10a11 11 0 0 1 0 14',
    faint: 'M9 5a19 19 0 0 0 0 24M39 5a19 19 0 0 1 0 24',
  },
  extraction: {
    body: 'M24 14l9 5v10l-9 5-9-5V19z',
    line: 'M18 8l6-5 6 5M5 35l7 8h24l7-8',
    faint: 'M15 19l9 5 9-5M24 24v10',
  },
  chase: {
    body: 'M44 4l-7 21-5-9-9-5z',
    line: 'M22 26l-4 16-4-8-8-4z',
    faint: 'M27 21l1-1M10 20l7-7M28 38l7-7',
  },
  scavenge: {
    body: `${circle(8, 40, 3.5)}M30 11l7 7-7 7-7-7z`,
    line: 'M9 32l7-27M16 39l27-7',
    faint: 'M22 4a28 28 0 0 1 22 22',
  },
  gauntlet: {
    body: 'M24 27l6 16-6-4-6 4z',
    line: 'M4 43V14l9-9h22l9 9v29',
    faint: 'M12 35V19l5-5h14l5 5v16M20 24l4-3 4 3',
  },
  holdout: {
    body: 'M24 4l17 6v13c0 10-7 17-17 21C14 40 7 33 7 23V10z',
    line: `${circle(24, 22, 5)}M24 12v5M24 27v6M14 22h5M29 22h5`,
  },
  infiltrate: {
    body: circle(24, 24, 7),
    line: 'M3 24c11-17 31-17 42 0-11 17-31 17-42 0zM9 41L39 7',
  },
  convoy: {
    body: 'M4 18h10v12H4zM17 18h10v12H17zM30 18h8l7 6-7 6h-8z',
    line: 'M26 4l7 4-7 4M26 36l7 4-7 4',
    faint: 'M9 8h12M9 40h12',
  },
  exterminate: {
    hub: 'M24 17l7 7-7 7-7-7z',
    line: 'M24 2v10',
    faint: 'M29 8a17 17 0 0 1 11 11',
    spin: 4,
  },

  bossSector: {
    body: 'M7 5l9 9h16l9-9 1 20-10 9-2 9H18l-2-9-10-9z',
    line: 'M15 23l6 4M33 23l-6 4M24 36v7',
  },
  portal: { hub: circle(24, 24, 6), line: 'M24 5a19 19 0 0 1 14 15c0 4-1 7-4 10', spin: 4 },
  sideQuest: { body: 'M12 7h28l-7 9 7 9H12z', line: 'M12 4v40' },
  clock: { line: `${circle(24, 27, 17)}M24 17v10l7 4M19 3h10` },
  peril: { body: 'M24 5l21 37H3z', line: 'M24 19v10M24 36v.1' },
  tick: { line: 'M8 25l11 11 21-23' },
} satisfies Record<MissionType, Drawing> & Record<string, Drawing>;
