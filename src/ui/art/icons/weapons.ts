import type { WeaponId } from '../../../game/content/weapons.ts';
import { circle, type Drawing } from './drawing.ts';

/** The icon of each weapon. */
export const WEAPON_ICONS: Record<WeaponId, Drawing> = {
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
  scatter: {
    body: 'M19 44l1-10h8l1 10zM24 3l2 5-2 7-2-7zM9 8l4.5 3L15 18l-5-5zM39 8l-4.5 3L33 18l5-5zM2 21l5.5.5L12 27l-7-2zM46 21l-5.5.5L36 27l7-2z',
    faint: 'M24 20v9M17 22l3.5 7M31 22l-3.5 7M15 30l2 1.5M33 30l-2 1.5',
  },
  rail: {
    body: 'M4 35l19-19 3 3L8 39zM13 44l19-19-3-3L9 40zM44 4l-3 8-7 4-2-2 4-7z',
    line: 'M10 24l14 14M16 18l14 14',
    faint: 'M27 9c0 7 5 12 12 12',
  },
  arc: {
    body: circle(8, 39, 4) + circle(39, 9, 4) + circle(39, 38, 3),
    line: 'M11 36l3-13 8 5 2-14 6 4 6-6M22 28l8-1-1 8 7 2',
    faint: 'M14 23l-6-5 3-7M24 14l-3-5 2-5',
  },
  beam: {
    body: circle(13, 35, 6) + 'M17 28L42 3l3 3-25 25z',
    line: 'M13 25v-4M23 35h4M13 45v1M3 35H2M6 28l-2-2M20 42l2 2M6 42l-2 2',
    faint: 'M23 14l9-9M34 25l9-9',
  },
  flak: {
    body: 'M33 4l2.5 7 7-3-3 7 6.5 3-7 2 2 7-6.5-4-3.5 6-1.5-7-7.5-1 6-4.5L25 9l6.5 2.5z',
    line: 'M4 44h16M7 44l3-10 6 2-2 8',
    faint: 'M14 30l2-4M18 22l1-1M36 35v8M32 39h8M11 8v8M7 12h8',
  },
  torch: {
    body: 'M17 24c5-8 14-12 25-14l-6 8 10 2-8 4 8 5-10 1 6 8c-11-2-20-6-25-14z',
    line: 'M3 19h7l4 3v4l-4 3H3z',
    faint: 'M23 24l8-3M23 24l8 3',
  },
  mines: {
    hub: circle(24, 24, 11) + circle(24, 24, 3),
    line: 'M24 13V7M21.5 6h5',
    faint: 'M32 5a21 21 0 0 1 5 3',
    spin: 6,
  },
  blades: {
    hub: circle(24, 24, 4),
    body: 'M24 2l2.5 4.5 5-1L29 10l3 4.5-5.5-.5L24 18l-2.5-4.5-5 1L19 10l-3-4.5 5.5.5z',
    faint: 'M35 13a16 16 0 0 1 5 10',
    spin: 3,
  },
  wake: {
    body: 'M44 4l-4 15-4-7-7-4zM29 19c0 9-3 15-9 19l-1-4c-4 6-9 9-15 10 1-6 4-11 10-15l-4-1c4-6 10-9 19-9z',
    faint: 'M23 25l-8 8M32 16l1-1M32 33l-3 6M15 16l-6 3',
  },
};
