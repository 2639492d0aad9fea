import type { ArtifactId } from '../../../content/index.ts';
import { circle, type Drawing } from '../../../view/art/drawing.ts';
import { FLIGHT_ARTIFACT_ICONS } from './flight-artifacts.ts';

/** The icon of each artifact. */
export const ARTIFACT_ICONS: Record<ArtifactId, Drawing> = {
  ...FLIGHT_ARTIFACT_ICONS,
  coldIron: {
    body: 'M3 12h42c-2 6-8 8-15 9v6l6 6H12l6-6v-6c-7 0-12-3-15-9z',
    line: 'M15 33l2 8 2-8M22 33l2 12 2-12M29 33l2 7 2-7',
    faint: 'M8 18v7M40 20v7M14 6h6M28 6h6',
  },
  longLens: {
    body: 'M4 26l10-5 3 6-10 5zM14 19l12-6 5 10-12 6zM26 11l13-7 6 13-13 7z',
    line: 'M25 27L15 44M25 27l10 17',
    faint: 'M25 27v13',
  },
  drillBit: {
    body: 'M14 13h20l-3 17-7 14-7-14z',
    line: 'M19 13V4h10v9M15 21l18-5M17 29l15-5M20 36l10-4',
    faint: 'M3 36h10l3 5M45 36H35l-3 5',
  },
  contagion: {
    hub: 'M24 14c1 4 6 7 6 12a6 6 0 0 1-12 0c0-5 5-7 6-12z',
    body: circle(24, 43, 3.5),
    line: 'M24 35v4',
    faint: 'M14 8a19 19 0 0 1 20 0',
    spin: 3,
  },
  shellShock: {
    body: 'M17 44V30c0-6 3-10 7-13 4 3 7 7 7 13v14zM9 8l2 4 4 2-4 2-2 4-2-4-4-2 4-2zM38 3l2 4 4 2-4 2-2 4-2-4-4-2 4-2z',
    line: 'M17 37h14',
    faint: 'M16 9c5-3 10-4 15-3M41 18c-1 3-4 5-7 6M10 23l3 2',
  },
  emptyRack: {
    body: 'M7 34V14l4-9 4 9v20z',
    line: 'M3 41h42M3 34v7M45 34v7',
    faint:
      'M21 34v-4M21 25v-4M21 16l3-6 3 6M27 21v4M27 30v4M34 34v-4M34 25v-4M34 16l3-6 3 6M40 21v4M40 30v4',
  },
  closeShave: {
    body: 'M29 17l12 26-12-6-12 6z' + circle(25, 7, 4),
    line: 'M21 12L5 42',
    faint: 'M15 12L7 27M34 6l5-2M34 12l6 1',
  },
  coupDeGrace: {
    body: 'M19 15h10v15l-5 9-5-9z',
    line: 'M12 15h24M24 15V4M21 4h6M4 44h12',
    faint: 'M22 44h22M24 20v10',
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
