import type { PrizeId } from '../../../content/index.ts';
import { circle, type Drawing } from '../../../view/art/drawing.ts';

/** The icon of each prize. */
export const PRIZE_ICONS: Record<PrizeId, Drawing> = {
  level: { body: 'M24 5l17 18H30v12H18V23H7z', faint: 'M18 42h12' },
  weaponBox: {
    body: 'M6 17h36v24H6z',
    line: `M6 17l6-9h24l6 9${circle(24, 29, 5)}`,
    faint: 'M13 29h6M29 29h6',
  },
  artifactBox: {
    body: 'M24 12l9 12-9 12-9-12z',
    line: 'M20 4.5a20 20 0 0 0 0 39M28 4.5a20 20 0 0 1 0 39',
    faint: 'M15 24h18',
  },
  purge: { hub: circle(24, 24, 5), line: 'M16 7a19 19 0 0 1 16 0', faint: 'M24 12v3', spin: 6 },
  starPower: {
    body: 'M24 4l6 13 14 2-10 10 2 14-12-7-12 7 2-14L4 19l14-2z',
  },
  supernova: {
    hub: 'M24 9l4 11 11 4-11 4-4 11-4-11-11-4 11-4z',
    line: 'M33 15l8-8',
    faint: 'M17 4.5a21 21 0 0 1 14 0',
    spin: 4,
  },
  epiphany: { body: 'M24 3l15 12v7L24 11 9 22v-7z', line: 'M9 33l15-11 15 11M9 44l15-11 15 11' },
  refit: { body: 'M24 3l18 10v22L24 45 6 35V13z', line: 'M24 15v18M15 24h18' },
  secondChances: {
    body: 'M18 16h12v16H18z',
    line: 'M6 20A19 19 0 0 1 37 10M38 3v8h-8',
    spin: 2,
  },
  handling: {
    body: 'M36 4l8 15-8-3-8 3z',
    line: 'M36 22v7a13 13 0 0 1-26 0V17',
    faint: 'M10 11V7',
  },
  prospector: {
    body: 'M36 28l8 7-8 10-8-10z',
    line: 'M5 42L30 13M14 6c12-1 22 7 26 16-8-7-16-12-26-16z',
  },
  quickHands: {
    body: 'M27 11L16 26h7l-2 11 11-15h-7z',
    line: 'M24 4A20 20 0 1 1 4 24',
    faint: 'M5 17A20 20 0 0 1 17 5',
  },
  jackpot: {
    body: 'M24 4l9 9-9 13-9-13zM12 23l9 9-9 13-9-13zM36 23l9 9-9 13-9-13z',
    faint: 'M15 13h18M3 32h18M27 32h18',
  },
};
