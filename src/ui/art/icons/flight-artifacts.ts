import { circle, type Drawing } from '../../../view/art/drawing.ts';

/** The icons of the artifacts that are about loops, rams and the boost. */
export const FLIGHT_ARTIFACT_ICONS = {
  whirlpool: {
    body: 'M24 22c-7-3-7-15 5-19 5 0 8 2 10 4-11-2-17 6-15 15z',
    spin: 4,
  },
  daisyChain: {
    body: circle(34, 15, 11),
    line: circle(21, 27, 8.5) + circle(10, 37, 6),
    faint: 'M34 10v10M29 15h10',
  },
  hearth: {
    body: 'M24 18c1 5 7 8 7 14a7 7 0 0 1-14 0c0-3 1-4 3-7l2 3c2-2 1-7 2-10z',
    line: 'M8 43V22a16 16 0 0 1 32 0v21M3 43h42',
    faint: 'M24 6v5M12 11l3 4M36 11l-3 4',
  },
  afterglow: {
    body: 'M11 30a13 13 0 0 1 26 0z',
    line: 'M3 30h42M24 4v7M8 12l5 5M40 12l-5 5',
    faint: 'M11 37h26M18 43h12',
  },
  snare: {
    body: 'M27 10l7 7-7 7-7-7z',
    line: 'M4 43c9 0 13-4 16-13C8 25 10 4 27 4s20 22 1 26c-3 1-6 1-8 0z',
    faint: 'M20 30c3 8 12 7 15 6l-2 6 10-3',
  },
  slingshot: {
    body: 'M21 44V31L9 19V7h6v9l9 9 9-9V7h6v12L27 31v13z' + circle(24, 8, 3.5),
    faint: 'M15 10l9 6 9-6',
  },
  wedge: {
    body: 'M14 4h20L24 31z',
    line: 'M13 18l-9 7 3 15 12 4 2-8zM35 18l9 7-3 15-12 4-2-8z',
    faint: 'M24 37v7',
  },
  mirrorProw: {
    body: 'M4 44l20-19 20 19-20-8z' + circle(7, 7, 3),
    line: 'M11 10l13 10L41 6M33 5l8 1-1 8',
  },
  kineticCore: {
    body: 'M33 9l2 9 9-4-5 10 5 10-9-4-2 9-5-10-6-5 6-5z',
    line: 'M4 15l9 9-9 9M12 15l9 9-9 9',
  },
  heatSink: {
    body: 'M6 42V23h5v12h5V23h5v12h6V23h5v12h5V23h5v19z',
    faint: 'M13 17c-4-5 4-7 0-12M24 17c-4-5 4-7 0-12M35 17c-4-5 4-7 0-12',
  },
  scrapEater: {
    body: 'M6 19C8 9 16 5 24 5s16 4 18 14l-6-4-6 5-6-5-6 5-6-5zM8 30l5 4 5.5-5 5.5 5 5.5-5 5.5 5 5-4c-2 9-9 13-16 13S10 39 8 30z',
    faint: 'M24 22l2.5 2.5L24 27l-2.5-2.5z',
  },
  meltdown: {
    hub: circle(24, 24, 3),
    body: 'M20.5 18L15 8.5a18 18 0 0 1 18 0L27.5 18z',
    faint: 'M38 7a22 22 0 0 1 7.5 13',
    spin: 3,
  },
  bypassValve: {
    body: 'M9 23l30 16V23L9 39z',
    line: 'M24 31V12M15 12h18M9 31H3M39 31h6',
    faint: 'M17 7a12 12 0 0 1 14 0',
  },
  redline: {
    body: 'M34 12a19 19 0 0 1 7 25l-6-3a12 12 0 0 0-4.5-16z' + circle(24, 29, 3),
    line: 'M7 37a19 19 0 0 1 23-27M26 28l13-5',
    faint: 'M10 27h3M14 18l2 2M24 13v3M17 41h14',
  },
  hairTrigger: {
    body: 'M5 8h38v8H5z',
    line: 'M22 16c0 7 1 12 7 16M11 16v12a12 12 0 0 0 12 12h5a11 11 0 0 0 11-11V16',
    faint: 'M16 24l-1 6',
  },
  ramScoop: {
    body: 'M6 19h36L29 34v9H19v-9zM24 3l3 5-3 5-3-5z',
    faint: 'M8 6l4 8M40 6l-4 8M18 25l6 5 6-5',
  },
  gyroscope: {
    body: circle(24, 24, 4),
    line: 'M4 24a20 8 0 0 0 40 0 20 8 0 0 0-40 0zM24 2v44',
    faint: circle(24, 24, 16),
  },
} satisfies Record<string, Drawing>;
