import type { MutatorId } from '../../../content/index.ts';
import { circle, type Drawing } from '../../../view/art/drawing.ts';

/** The icon of each mutator. */
export const MUTATOR_ICONS: Record<MutatorId, Drawing> = {
  eggshell: {
    body: 'M24 4c9 0 16 15 16 25a16 15 0 0 1-32 0C8 19 15 4 24 4z',
    line: 'M9 25l8 5 6-8 7 9 9-6',
  },
  blackout: {
    body: 'M28 5a19 19 0 1 0 15 26A16 16 0 0 1 28 5z',
    faint: 'M36 9v8M32 13h8',
  },
  blackIce: {
    body: 'M30 4l14 6-6 14-2-8z',
    line: 'M27 16C10 18 30 32 5 36',
    faint: 'M33 25C18 27 36 40 11 44',
  },
  stampede: {
    body: 'M28 17l17 7-17 7 4-7zM15 4l14 6-14 6 3-6zM15 32l14 6-14 6 3-6z',
    faint: 'M6 24h19M3 10h8M3 38h8',
  },
  titans: {
    body: 'M24 3l19 13-4 17H9L5 16z',
    line: 'M15 17l6 4M33 17l-6 4',
    faint: 'M21 45l3-6 3 6z',
  },
  fastForward: { body: 'M5 10l19 14L5 38zM25 10l19 14-19 14z' },
  hotRod: {
    body: 'M45 15v18l-13 3V12z',
    line: 'M26 15c-7-5-12 1-19-3l8 8-12 4 12 4-8 8c7-4 12 2 19-3',
  },
  meteorShower: {
    body: circle(13, 35, 8) + circle(35, 36, 4) + circle(12, 13, 4),
    line: 'M22 26L42 6',
    faint: 'M41 30l5-5M18 7l5-5',
  },
  fireworks: { line: 'M24 17V9', body: circle(24, 4, 1.5), faint: 'M28 13l1-3', spin: 8 },
  highRoller: {
    hub: circle(24, 24, 6),
    body: 'M24 4a20 20 0 0 1 14 6L28 20l-4-2z',
    faint: 'M38 10a20 20 0 0 1 6 14',
    spin: 4,
  },
  specialist: {
    body: 'M15 4l6 10v23H9V14zM33 4l6 10v23H27V14z',
    line: 'M9 43h12M27 43h12',
  },
  thirst: {
    body: 'M24 3c6 10 14 18 14 28a14 14 0 0 1-28 0c0-10 8-18 14-28z',
    line: 'M11 34c5-3 8 2 13 0s8-2 13 0',
  },
};
