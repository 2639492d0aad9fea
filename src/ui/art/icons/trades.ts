import type { TRADES } from '../../../content/perks/trades.ts';
import { circle, type Drawing } from '../../../view/art/drawing.ts';

/** The icon of each card that has a price. */
export const TRADE_ICONS: Record<keyof typeof TRADES, Drawing> = {
  ramjet: {
    body: 'M12 12l22 4 4 3-26-1zM12 36l22-4 4-3-26 1zM45 24l-13-3-12 3 12 3z',
    line: 'M14 24H3',
    faint: 'M8 19H2M8 29H2M41 12l5-3M41 36l5 3',
  },
  spearhead: {
    body: 'M44 4l-5 21-10 4-4-2-4-4-2-4 4-10z',
    line: 'M38 10L5 43M13 28l7 7',
    faint: 'M4 24l10-10M24 44l10-10',
  },
  firebrand: {
    body: 'M25 3c1 7 10 10 10 17 0 5-4 8-11 8s-11-3-11-8c0-4 2-6 4-9l3 5c3-3 2-9 5-13z',
    line: 'M18 28l4 17h4l4-17M19 33h10',
    faint: 'M9 27c-9 5-3 11 7 12M39 27c9 5 3 11-7 12',
  },
  siegeMode: {
    body: 'M12 31a12 12 0 0 1 24 0zM28 18L40 5l4 4-12 13z',
    line: 'M7 31h34M15 31L8 43H3M33 31l7 12h5M24 31v12',
    faint: 'M19 43h10',
  },
  pointBlank: {
    hub: 'M24 18l5 11-5-2.5-5 2.5z',
    body: 'M20 13l4-9 4 9z',
    faint: 'M29.5 10.5a14.5 14.5 0 0 1 3.5 2',
    spin: 6,
  },
  overclock: {
    body: circle(22, 28, 16),
    line: 'M22 28l8-9M17 4h10M22 4v8',
    faint: 'M22 16v2M10 28h2M22 40v-2M34 28h-2M39 15c-3-4 3-6 0-11M45 20c-3-4 3-6 0-11',
  },
  bloodFuel: {
    body: 'M9 43V14l8-9h22v38z',
    line: 'M24 19c3 5 7 8 7 12a7 7 0 0 1-14 0c0-4 4-7 7-12zM23 11h10M12 10L6 5',
  },
  longKeel: {
    body: 'M45 3L35 20l-14 9-2-2 9-14z',
    line: 'M17 31C7 39 3 46 13 45s23-9 28-18',
    faint: 'M17 20l-9 8M28 31l-7 6',
  },
};
