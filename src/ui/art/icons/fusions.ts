import type { FusionId } from '../../../game/content/fusions.ts';
import { circle, type Drawing } from './drawing.ts';

/** The icon of each fusion. */
export const FUSION_ICONS: Record<FusionId, Drawing> = {
  scythe: {
    hub: circle(24, 24, 3),
    body: 'M24 3c11 0 20 8 21 20-4-8-11-12-20-12z',
    line: 'M24.5 11L24 21',
    faint: 'M31 17c4 1 7 4 9 8',
    spin: 2,
  },
  ricochet: {
    body: circle(37, 11, 7) + circle(37, 11, 2),
    line: 'M4 8l9 30 9-17 10 17 3.5-17',
    faint: 'M6 43h13M26 43h13M17 16h8',
  },
  cluster: {
    hub: 'M24 15c4 3 5 7 5 11v6H19v-6c0-4 1-8 5-11z',
    body: circle(24, 5, 2.8),
    faint: 'M24 10.5v1',
    spin: 8,
  },
  meteor: {
    body: 'M9 24l9-4 9 5 2 9-6 9-11 1-7-9z',
    line: 'M13 18L28 6l-3 9L44 4 33 23l9-3-10 14',
    faint: circle(14, 34, 2.5) + 'M21 27l2 3M20 38h1',
  },
  tempest: {
    body: 'M12 24a7 7 0 0 1 0-14 11 11 0 0 1 21-1 7.5 7.5 0 0 1 3 15z',
    line: 'M26 24l-6 10h8l-6 12',
    faint: 'M13 29l-4 6h5l-3 6M38 29l-4 6h5l-3 6',
  },
  singularity: {
    hub: circle(24, 24, 5),
    line: 'M24 15c9 0 15 6 15 15',
    faint: 'M22 8c10-2 19 3 23 12',
    spin: 3,
  },
  corona: {
    hub: circle(24, 24, 6),
    body: 'M22.5 14L21 2h6l-1.5 12z',
    faint: 'M32 6a20 20 0 0 1 12 17M31 14a12 12 0 0 1 5 9',
    spin: 3,
  },
  barrage: {
    body: 'M5 9h8v9l-4 6-4-6zM20 15h8v9l-4 6-4-6zM35 21h8v9l-4 6-4-6z',
    line: 'M5 3l4 5 4-5M20 9l4 5 4-5M35 15l4 5 4-5',
    faint: 'M3 44h42M4 39l5-6 2 6 5-3 3 8',
  },
  wildfire: {
    body: 'M24 3c1 7 8 10 8 17a8 8 0 0 1-16 0c0-3 1-5 3-7l2 3c2-4 3-8 3-13zM9 27c1 5 6 7 6 12a6 6 0 0 1-12 0c0-4 5-6 6-12zM39 27c1 6 6 8 6 12a6 6 0 0 1-12 0c0-5 5-7 6-12z',
    faint: 'M24 32v3l-5 4M24 35l5 4',
  },
  sun: { hub: circle(24, 24, 11), line: 'M24 9c3-2-2-4 1-7', faint: 'M30 9.5l1-3', spin: 8 },
};
