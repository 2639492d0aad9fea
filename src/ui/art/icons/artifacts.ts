import type { ArtifactId } from '../../../content/index.ts';
import { circle, type Drawing } from '../../../view/art/drawing.ts';

/** The icon of each artifact. */
export const ARTIFACT_ICONS: Record<ArtifactId, Drawing> = {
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
  hairTrigger: {
    body: 'M5 8h38v8H5z',
    line: 'M22 16c0 7 1 12 7 16M11 16v12a12 12 0 0 0 12 12h5a11 11 0 0 0 11-11V16',
    faint: 'M16 24l-1 6',
  },
  ramScoop: {
    body: 'M6 19h36L29 34v9H19v-9zM24 3l3 5-3 5-3-5z',
    faint: 'M8 6l4 8M40 6l-4 8M18 25l6 5 6-5',
  },
  redline: {
    body: 'M34 12a19 19 0 0 1 7 25l-6-3a12 12 0 0 0-4.5-16z' + circle(24, 29, 3),
    line: 'M7 37a19 19 0 0 1 23-27M26 28l13-5',
    faint: 'M10 27h3M14 18l2 2M24 13v3M17 41h14',
  },
  powderKeg: {
    body: 'M12 15h21c4 9 4 20 0 29H12c-4-9-4-20 0-29z',
    line: 'M10 23h25M10 36h25M22 15c0-7 6-7 11-7',
    faint: 'M38 2v3M44 8h-3M42.5 3.5l-2 2M42 12l-2-2M22.5 23v13',
  },
  bloodRush: {
    body: 'M24 42C12 33 5 26 5 17a10 10 0 0 1 19-4 10 10 0 0 1 19 4c0 9-7 16-19 25z',
    line: 'M11 24h7l3-6 5 13 3-7h8',
  },
  loadedDice: {
    body: 'M24 4l18 9v22l-18 9-18-9V13z',
    line: 'M6 13l18 9 18-9M24 22v22M23 13h2M12 23v1M18 34v1M30 34v1M33 28v1M36 22v1',
  },
  glassEcho: {
    body: 'M22 9L11 13v11c0 7 5 12 10 15l2-11-5-6zM28 9l9 4v11c0 7-4 12-10 15l2-12-5-6z',
    faint: 'M5 13a28 28 0 0 0 0 22M43 13a28 28 0 0 1 0 22',
  },
  reactiveArmour: {
    hub: 'M24 18l6 6-6 6-6-6z',
    body: 'M15 13l3-4 6-6 6 6 3 4z',
    faint: 'M35 13l5-5',
    spin: 4,
  },
  lastLight: {
    body: 'M24 4c3 5 6 8 6 11a6 6 0 0 1-12 0c0-3 3-6 6-11z',
    line: 'M18 42V27h12v15M11 42h26M24 21v6',
    faint: 'M6 15h6M36 15h6M10 5l4 3M38 5l-4 3',
  },
  fieldManual: {
    body: 'M10 9a4 4 0 0 1 4-4h24v30H14a4 4 0 0 0-4 4z',
    line: 'M10 39a4 4 0 0 0 4 4h24M24 14v12M18 20h12',
    faint: 'M16 39h20',
  },
  secondThoughts: {
    body: 'M18 16h12v17H18z',
    line: 'M5 22A19 19 0 0 1 39 12M40 5v8h-8M43 26A19 19 0 0 1 9 36M8 43v-8h8',
  },
  echoChamber: {
    body: 'M29 17h8l8 7-8 7h-8z',
    line: 'M22 14l-5 10 5 10',
    faint: 'M15 10L9 24l6 14M8 7L2 24l6 17',
  },
  gyroscope: {
    body: circle(24, 24, 4),
    line: 'M4 24a20 8 0 0 0 40 0 20 8 0 0 0-40 0zM24 2v44',
    faint: circle(24, 24, 16),
  },
  trophyRack: {
    body: 'M14 6h20v12a10 10 0 0 1-20 0zM15 43l2-7h14l2 7z',
    line: 'M14 10H6c0 8 3 11 9 12M34 10h8c0 8-3 11-9 12M24 28v8',
  },
  staticLattice: {
    body: circle(24, 7, 3.5) + circle(7, 38, 3.5) + circle(41, 38, 3.5),
    line: 'M26 17l-6 10h8l-5 9',
    faint: 'M22 11L9 34M26 11l13 23M11 40h26',
  },
};
