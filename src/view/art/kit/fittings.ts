// Parts that many machines share.

import { css, INK } from './color.ts';
import type { Craft } from './craft.ts';
import { slab } from './figures.ts';
import { paintRadial } from './glow.ts';
import { HOLLOW, SOLAR, STEEL, STRUCTURE } from './materials.ts';
import { seeded } from './noise.ts';
import { move, type Point, polar, shape, turn } from './shape.ts';

const RUST = 0x7a3c14;
const CELL = 3.4;

/** A wing of solar cells along a bearing, between two distances from the pivot. */
export function solarWing(
  craft: Craft,
  bearing: number,
  from: number,
  to: number,
  width: number,
): void {
  const side = width / 2;
  craft.plate(turn(slab(from - 0.7, -side - 0.7, to + 0.7, side + 0.7), bearing), STEEL);
  craft.plate(turn(slab(from, -side, to, side), bearing), SOLAR);
  craft.seam(turn(shape(`${from} 0, ${to} 0`), bearing), 0.3);
  for (let x = from + CELL; x < to - 1; x += CELL)
    craft.seam(turn(shape(`${x} ${-side}, ${x} ${side}`), bearing), 0.2);
}

/** An engine's bell, whose mouth is at a point and faces -x. */
export function nozzle(craft: Craft, mouth: Point, radius: number): void {
  const bell = shape(
    `${2.2 * radius} 0, ${2.2 * radius} ${0.55 * radius}, ~${radius} ${radius}, 0 ${radius}, 0 0`,
  );
  craft.plate(move(bell, mouth), { ...STEEL, color: 0x68769a, camber: 1.1 });
  craft.plate(move(slab(0.1, -0.8 * radius, 0.5 * radius, 0.8 * radius), mouth), HOLLOW);
  craft.plate(
    move(slab(1.3 * radius, -0.9 * radius, 1.7 * radius, 0.9 * radius), mouth),
    STRUCTURE,
  );
}

/** Soot, rust and scratches within a radius, and shade on the side away from the sun. */
export function weather(craft: Craft, seed: number, radius: number): void {
  craft.shine((pen) => {
    const random = seeded(seed);
    const anywhere = (): Point => polar(radius * Math.sqrt(random()), 360 * random());
    for (let i = 0; i < 0.7 * radius; i++) {
      const color = i % 3 === 0 ? RUST : INK;
      paintRadial(pen, anywhere(), 2 + 0.2 * radius * random(), [
        [0, color, 0.42],
        [1, color, 0],
      ]);
      const { x, y } = anywhere();
      pen.lineWidth = 0.25;
      pen.strokeStyle = css(i % 2 === 0 ? INK : 0xdfe8ff, 0.35);
      pen.stroke(new Path2D(`M${x} ${y}l${1 + 4 * random()} ${3 * random() - 1}`));
    }
    paintRadial(pen, { x: -0.5 * radius, y: -0.5 * radius }, 2 * radius, [
      [0.3, INK, 0],
      [1, INK, 0.4],
    ]);
  });
}
