import type { StatCardId } from '../../../content/index.ts';
import { circle, type Drawing } from '../../../view/art/drawing.ts';
import { TRADE_ICONS } from './trades.ts';

/** The icon of each stat card. */
export const STAT_ICONS: Record<StatCardId, Drawing> = {
  ...TRADE_ICONS,
  overcharge: {
    body: 'M28 4L12 27h10l-2 17 16-23H26z',
    faint: 'M13 14l-4-4M8 21H4M35 34l4 4M40 27h4M35 13l4-4M13 35l-4 4',
  },
  autoloader: {
    body: 'M8 33V17l4-8 4 8v16zM20 33V17l4-8 4 8v16zM32 33V17l4-8 4 8v16z',
    line: 'M8 40h31M35 36.5l5 3.5-5 3.5',
    faint: 'M8 19h8M20 19h8M32 19h8',
  },
  resonator: {
    body: 'M19 24a5 5 0 0 1 10 0 5 5 0 0 1-10 0z',
    line: 'M15 15a13 13 0 0 0 0 18M33 15a13 13 0 0 1 0 18',
    faint: 'M10 9a21 21 0 0 0 0 30M38 9a21 21 0 0 1 0 30',
  },
  ionDrive: {
    body: 'M19 5h10v6l7 12H12l7-12z',
    line: 'M18 28l6 16 6-16M19 11h10',
    faint: 'M24 28v6M12 28l2 9M36 28l-2 9',
  },
  coolant: {
    body: 'M24 18l5.2 3v6L24 30l-5.2-3v-6z',
    line: 'M24 18V4M24 30v14M29.2 21l12.1-7M18.8 27L6.7 34M29.2 27l12.1 7M18.8 21L6.7 14',
    faint:
      'M19 7l5 5 5-5M19 41l5-5 5 5M36.2 11.2L34.4 18l6.8 1.8M11.8 36.8l1.8-6.8-6.8-1.8M41.2 28.2L34.4 30l1.8 6.8M6.8 19.8l6.8-1.8-1.8-6.8',
  },
  prow: {
    body: 'M24 12l17 24-7 3-10-14-10 14-7-3z',
    line: 'M18 44l6-9 6 9',
    faint: 'M24 3v4M14 7l3 4M34 7l-3 4M7 16l5 2M41 16l-5 2',
  },
  plating: {
    body: 'M24 5l8 4.6v9.2l-8 4.6-8-4.6V9.6zM14 22.5l8 4.6v9.2l-8 4.6-8-4.6v-9.2zM34 22.5l8 4.6v9.2l-8 4.6-8-4.6v-9.2z',
    faint: 'M24 11v6M21 14h6',
  },
  capacitor: {
    body: 'M24 4l16 6v14c0 9-7 16-16 20C15 40 8 33 8 24V10z',
    line: 'M24 15l2 6 6 2-6 2-2 7-2-7-6-2 6-2z',
    faint: 'M13 19v-5.5L24 9.5l11 4V19M15 30c2 4 5 6.5 9 8.5 4-2 7-4.5 9-8.5',
  },
  tractor: {
    body: 'M9 22h8v7a7 7 0 0 0 14 0v-7h8v7a15 15 0 0 1-30 0zM24 4l4 7-4 7-4-7z',
    line: 'M9 27h8M31 27h8',
    faint: 'M12 17l3-7M36 17l-3-7M24 23v5',
  },
  charm: {
    body: 'M24 23c-5-5-9-8-9-13a4.7 4.7 0 0 1 9-2 4.7 4.7 0 0 1 9 2c0 5-4 8-9 13z',
    faint: 'M38 10l3-3',
    spin: 4,
  },
  siphon: {
    body: 'M24 4c5 9 14 16 14 26a14 14 0 0 1-28 0c0-10 9-17 14-26z',
    line: 'M24 24v12M18 30h12',
    faint: 'M5 12l5 5M43 12l-5 5',
  },
  archive: {
    body: 'M24 5l19 10-19 10L5 15z',
    line: 'M5 24l19 10 19-10M5 33l19 10 19-10',
    faint: 'M24 11l7 4-7 4-7-4z',
  },
  nanites: {
    body: 'M14 14h20v20H14z',
    line: 'M24 19v10M19 24h10',
    faint:
      'M19 14V9l-4-4M29 14V9l4-4M19 34v5l-4 4M29 34v5l4 4M14 19H9l-4-4M14 29H9l-4 4M34 19h5l4-4M34 29h5l4 4',
  },
  rangefinder: {
    hub: circle(24, 24, 3),
    line: 'M24 3v12M24 9a15 15 0 0 1 15 15',
    faint: 'M36 5h7v7',
    spin: 4,
  },
  relay: {
    body: 'M24 14l9 3v8c0 5-4 8-9 10-5-2-9-5-9-10v-8z',
    line: 'M43 24A19 19 0 1 1 37 10M38 3v8h-8',
  },
  insulation: {
    body: 'M20 29V8a4 4 0 0 1 8 0v21a8 8 0 1 1-8 0z',
    line: 'M24 36V22',
    faint: 'M13 8l-5 5 5 5-5 5 5 5M35 8l5 5-5 5 5 5-5 5',
  },
};
