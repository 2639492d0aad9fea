import { circle, type Drawing } from '../../../view/art/drawing.ts';

const MOUSE = 'M11 18a13 13 0 0 1 26 0v12a13 13 0 0 1-26 0z';

/** The interface's own signs, and the sources of damage that are not cards. */
export const GLYPHS = {
  pause: { line: 'M18 13v22M30 13v22' },
  star: { body: 'M24 3l5 16 16 5-16 5-5 16-5-16-16-5 16-5z' },
  arrow: { line: 'M8 24h31M27 12l12 12-12 12' },
  mouseLeft: { line: MOUSE, body: 'M24 5v18H11v-5A13 13 0 0 1 24 5z' },
  mouseRight: { line: MOUSE, body: 'M24 5v18h13v-5A13 13 0 0 0 24 5z' },
  stick: { line: circle(24, 24, 19), body: circle(29, 19, 9) },
  thumb: {
    line: 'M15 45V27a9 9 0 0 1 18 0v18',
    faint: 'M7 24a17 17 0 0 1 34 0',
    body: circle(24, 28, 3),
  },
  expand: { line: 'M8 18V8h10M30 8h10v10M40 30v10H30M18 40H8V30' },

  banish: { line: circle(24, 24, 17) + 'M12 36l24-24' },
  build: { body: 'M6 6h14v14H6zM28 6h14v14H28zM6 28h14v14H6z', line: 'M35 28v14M28 35h14' },
  reroll: { line: 'M41 27A17 17 0 1 1 36 12M38 4v10H28' },
  loop: {
    body: 'M24 12c1 5 6 6 6 11a6 6 0 0 1-12 0c0-3 2-4 3-6 1 1 3-1 3-5z',
    line: 'M4 43c20-2 35-9 35-22a15 15 0 0 0-30 0c0 13 15 20 35 22',
  },
  ram: { body: 'M20 8l22 16-22 16 7-16z', faint: 'M4 24h15M7 15h8M7 33h8' },
  bomb: { body: circle(21, 28, 14), line: 'M31 18l5-5c2-2 1-5 5-6', faint: 'M13 27a8 8 0 0 1 7-7' },
  revive: {
    body: 'M24 12l6 12-6 20-6-20z',
    line: 'M16 28C8 25 4 18 3 9l13 9M32 28c8-3 12-10 13-19l-13 9',
    faint: 'M24 3v3',
  },
} satisfies Record<string, Drawing>;
