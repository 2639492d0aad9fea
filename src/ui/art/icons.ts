import { rowOf } from '../../game/content/table.ts';
import { decorative, svg } from '../kit/dom.ts';

/** Path data on a 48 × 48 grid: tinted shapes, bright lines and faint lines. */
interface Icon {
  body?: string;
  line?: string;
  faint?: string;
}

const MOUSE = 'M11 18a13 13 0 0 1 26 0v12a13 13 0 0 1-26 0z';

const ICONS: Record<string, Icon> = {
  pulse: {
    body: 'M24 3l3 6-3 15-3-15zM12 12l2.5 5L12 28 9.5 17zM36 12l2.5 5L36 28l-2.5-11z',
    line: 'M12 44v-5l7-5h10l7 5v5M20 34v-5M28 34v-5',
    faint: 'M19 41h10',
  },
  seeker: {
    body: 'M42 6l-3 9-15 15-6-6L33 9z',
    line: 'M23 19l-9-1-4 4 8 2M29 25l1 9-4 4-2-8M31 11l6 6',
    faint: 'M17 31c-5 5-5 9-12 12M12 29l-5 4M19 36l-3 5',
  },
  nova: {
    body: 'M24 17l7 7-7 7-7-7z',
    line: 'M12 19a13 13 0 0 1 7-7M29 12a13 13 0 0 1 7 7M36 29a13 13 0 0 1-7 7M19 36a13 13 0 0 1-7-7M24 3v7M45 24h-7M24 45v-7M3 24h7',
    faint:
      'M5 18A20 20 0 0 1 18 5M30 5a20 20 0 0 1 13 13M43 30a20 20 0 0 1-13 13M18 43A20 20 0 0 1 5 30',
  },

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

  pause: { line: 'M18 13v22M30 13v22' },
  ring: { line: 'M6 24a18 18 0 0 1 36 0 18 18 0 0 1-36 0z', body: 'M24 18l6 6-6 6-6-6z' },
  star: { body: 'M24 3l5 16 16 5-16 5-5 16-5-16-16-5 16-5z' },
  arrow: { line: 'M8 24h31M27 12l12 12-12 12' },
  mouseLeft: { line: MOUSE, body: 'M24 5v18H11v-5A13 13 0 0 1 24 5z' },
  mouseRight: { line: MOUSE, body: 'M24 5v18h13v-5A13 13 0 0 0 24 5z' },
};

/** The line art of a weapon, a stat card or a glyph, in the current text colour. */
export function icon(id: string): SVGElement {
  const paths = Object.entries(ICONS[id] ?? rowOf(ICONS, 'star')).map(
    ([part, d]: [string, string]) => svg('path', { class: `icon-${part}`, d }),
  );
  return decorative(svg('svg', { class: 'icon', viewBox: '0 0 48 48' }, ...paths));
}
