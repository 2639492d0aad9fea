import { SPRITE_TARGETS } from '../../../engine/index.ts';
import { ROCK_OUTLINES } from '../../../game/world/rocks.ts';
import { type Cell, magnify } from '../../../view/art/kit/cell.ts';
import { Craft } from '../../../view/art/kit/craft.ts';
import { arc, band, bearings, limb, polygon, slab, spoke } from '../../../view/art/kit/figures.ts';
import { nozzle, solarWing, weather } from '../../../view/art/kit/fittings.ts';
import { CANOPY, DECK, GIRDER, HOLLOW, SKIN, STRUCTURE } from '../../../view/art/kit/materials.ts';
import {
  disc,
  move,
  PIVOT,
  polar,
  scale,
  type Shape,
  shape,
  turn,
} from '../../../view/art/kit/shape.ts';
import { sprite } from '../../../view/art/recipe.ts';
import { ROCK_ART_RADIUS } from '../../../view/art/rock/paint.ts';
import { STRUCTURES } from './rules.ts';

/** The radius, in world units, of a piece of junk whose sprite is drawn at its region's size. */
export const JUNK_ART_RADIUS = 20;

/** Structures are drawn in units this many times as long. */
const COARSE = 2;
const RADIUS = ROCK_ART_RADIUS / COARSE;
const AMBER = 0xffb050;
const OCHRE = 0xc8842c;

function outlineOf(index: number, radius: number): Shape {
  const numbers = ROCK_OUTLINES[index]!;
  return Array.from({ length: numbers.length / 2 }, (_, corner) => ({
    x: numbers[2 * corner]! * radius,
    y: numbers[2 * corner + 1]! * radius,
  }));
}

/** The stern of a great ship, torn open to its ribs. */
function paintHulk(cell: Cell): ImageData {
  const craft = new Craft(magnify(cell, COARSE), AMBER, 'free');
  craft.plate(outlineOf(STRUCTURES.indexOf('hulk'), RADIUS), {
    ...STRUCTURE,
    color: 0x2a3048,
    bevel: 1.6,
    camber: 0.2,
    rim: 0.3,
  });
  for (const y of [-22, -14, 16, 24]) craft.plate(slab(-10, y - 1, 38, y + 1), DECK);
  craft.plate(slab(2, -12, 22, -5, 3), { ...SKIN, color: OCHRE, camber: 1.1 });
  craft.plate(slab(12, 6, 32, 13, 3), { ...SKIN, camber: 1.1 });
  craft.plate('-20 -3, 44 -2.6, 41 0.4, 48 3, -20 3', GIRDER);
  for (const [x, top, bottom] of [
    [8, -44, 44],
    [17, -44, 42],
    [26, -36, 22],
    [35, -14, 33],
    [42, -22, 14],
  ] as const)
    craft.plate(limb(shape(`${x - 2} ${top}, ~${x + 4} 0.1, ${x - 2} ${bottom}`), 2.8, 2), GIRDER);
  craft.plate(
    '-44.6 -21, -18 -46.6, 17 -47.6, 27 -39, 19 -37, 22 -31, 11 -33, 9 -26, 1 -28, 4 -19, -6 -15, -30 -15',
    SKIN,
  );
  craft.plate(
    '-44 23, -30 17, -2 17, 5 23, 1 27, 14 29, 12 35, 25 32, 37 34, 10 49.6, -26 42.6',
    SKIN,
  );
  craft.livery('-22 -48, -15 -48, -15 -14, -22 -14', OCHRE);
  craft.livery('-22 16, -15 16, -15 46, -22 44', OCHRE);
  for (const seam of [
    '-35 -28, 1 -28',
    '-8 -46, -8 -16',
    '5 -47, 5 -30',
    '-26 -38, 18 -38',
    '-34 31, 12 31',
    '-6 18, -6 45',
    '6 31, 6 48',
    '-28 18, -28 39',
  ])
    craft.seam(seam, 0.45);
  for (const y of [-9.4, 1, 11.4]) nozzle(craft, { x: -46.4 - 0.1 * y, y }, 5);
  craft.plate('-36 -13, -30 -17, -4 -14, -8 -8, 1 -5, -4 1, 3 7, -5 10, -3 16, -30 19, -36 15', {
    ...SKIN,
    color: 0xaab4c8,
    camber: 0.8,
  });
  craft.plate(slab(-31, -8, -12, 10, 4), DECK);
  craft.plate(disc({ x: -21, y: 1 }, 6), SKIN);
  craft.plate(limb(shape('-19 0, -5 -7'), 2.2, 1.6), GIRDER);
  craft.plate(limb(shape('-19 3, -11 0'), 2.2, 1.6), GIRDER);
  craft.plate(disc({ x: -21, y: 1 }, 3.4), DECK);
  craft.plate('-3 33, 1 36, 0 41, -4 39, -9 41, -8 36', HOLLOW);
  weather(craft, 3, RADIUS);
  for (const strip of [
    '-12 -22, -10 -22',
    '-6 -22, -3 -22',
    '-32 -22, -26 -22',
    '-32 25, -29 25',
    '-12 25, -9 25',
    '10 19, 13 21, 12 25',
    '29 -8, 31 -5',
  ])
    craft.strip(strip, 0.7);
  craft.core({ x: 21, y: -18 }, 1.5);
  craft.core({ x: 30, y: 20 }, 1.1);
  return craft.finish();
}

/** A derelict fort: decks and solar cells round a dome, inside an armoured wall. */
function paintOutpost(cell: Cell): ImageData {
  const craft = new Craft(magnify(cell, COARSE), AMBER, 'free');
  const corners = outlineOf(STRUCTURES.indexOf('outpost'), RADIUS);
  craft.plate(corners, { ...STRUCTURE, color: 0x1a2032, camber: 0 });
  for (const [index, corner] of corners.entries()) {
    const edge = [corner, corners[(index + 1) % corners.length]!];
    const bearing = (Math.atan2(corner.y + edge[1]!.y, corner.x + edge[1]!.x) * 180) / Math.PI;
    if (index % 3 === 0) solarWing(craft, bearing, 23, 37, 14);
    else if (index % 3 === 1)
      for (const y of [-4.4, 4.4])
        craft.plate(turn(slab(24, y - 3.4, 38, y + 3.4, 2.6), bearing), {
          ...SKIN,
          color: y > 0 ? OCHRE : SKIN.color,
          camber: 1.1,
        });
    else {
      craft.plate(move(polygon(6, 8, bearing), polar(31, bearing)), DECK);
      craft.plate(disc(polar(31, bearing), 4.6), HOLLOW);
    }
    craft.plate([...edge, ...scale(edge, 0.83).toReversed()], SKIN);
    craft.seam(spoke(38, 48, bearing), 0.45);
  }
  for (const corner of corners) {
    craft.plate(limb([...scale([corner], 0.3), ...scale([corner], 0.9)], 2.4, 3.4), GIRDER);
    craft.plate(disc(scale([corner], 0.89)[0]!, 4.6), DECK);
  }
  craft.plate(polygon(12, 21), { ...SKIN, color: 0xaab4c8 });
  craft.livery(band(16, 20, 200, 290), OCHRE);
  for (const bearing of bearings(12)) craft.seam(spoke(13, 21, bearing), 0.4);
  craft.plate(disc(PIVOT, 13.5), DECK);
  craft.plate(disc(PIVOT, 10.5), { ...CANOPY, color: 0x1c3050 });
  weather(craft, 5, RADIUS);
  for (const corner of corners) craft.core(scale([corner], 0.89)[0]!, 1.2);
  for (const bearing of [10, 70, 130, 310]) craft.strip(arc(17, bearing - 6, bearing + 6), 0.8);
  return craft.finish();
}

/** What lies on each piece of junk: plating, tanks, a turbine or a solar wing. */
const JUNK_DETAILS: readonly ((craft: Craft) => void)[] = [
  (craft) => {
    craft.plate('-16 -8, -6 -17, 7 -17, 3 -9, 9 -5, 2 1, 6 8, -4 16, -17 6', SKIN);
    craft.livery(turn(slab(-9, -16, -4, 15), 12), OCHRE);
    craft.seam('-16 -2, 2 -2');
  },
  (craft) => {
    for (const y of [-8.4, 0, 8.4])
      craft.plate(slab(-14, y - 4, 14, y + 4, 3), {
        ...SKIN,
        color: y === 0 ? OCHRE : SKIN.color,
        camber: 1.1,
      });
    for (const x of [-7, 7]) craft.plate(slab(x - 1, -14, x + 1, 14), DECK);
  },
  (craft) => {
    craft.plate(disc(PIVOT, 14.6), SKIN);
    craft.plate(disc(PIVOT, 11), HOLLOW);
    for (const bearing of [0, 51, 103, 154, 206, 309])
      craft.plate(turn(shape('2 -1, 10 -3, 10.6 2, 2 1'), bearing), GIRDER);
    craft.plate(disc(PIVOT, 3.4), { ...SKIN, color: OCHRE });
  },
  (craft) => solarWing(craft, 25, -13, 12, 19),
];

/** The junk for one entry of `ROCK_OUTLINES`. */
function paintJunk(cell: Cell, index: number): ImageData {
  const craft = new Craft(cell, AMBER, 'free');
  const corners = outlineOf(index, JUNK_ART_RADIUS);
  const torn = corners.flatMap((corner, i) => [
    corner,
    ...(i % 2 === 0 ? turn(scale([corner], 0.74), 17) : []),
  ]);
  craft.plate(torn, { ...DECK, rim: 0.35 });
  for (const i of [0, 1, 3])
    craft.plate(limb(scale([corners[i]!, corners[i + 4]!], 0.96), 2.6, 2), GIRDER);
  JUNK_DETAILS[index]!(craft);
  weather(craft, index, JUNK_ART_RADIUS);
  return craft.finish();
}

export const sprites = {
  hulk: sprite(214, 214, paintHulk, SPRITE_TARGETS.boss),
  outpost: sprite(218, 204, paintOutpost, SPRITE_TARGETS.boss),
  junk0: sprite(48, 48, (cell) => paintJunk(cell, 0)),
  junk1: sprite(48, 48, (cell) => paintJunk(cell, 1)),
  junk2: sprite(48, 48, (cell) => paintJunk(cell, 2)),
  junk3: sprite(48, 48, (cell) => paintJunk(cell, 3)),
};
