// What the tests of stat cards and artifacts share.

import { along, CFG, type Enemy, ship, TAU } from '../../src/engine/index.ts';
import { liveWaves } from '../../src/game/combat/waves.ts';
import { measureLoop } from '../../src/game/dust/loop.ts';
import { buoy, hit, hurt, listen, lost, moveTo, step, until } from './harness.ts';

/** The numbers that a player reads in a text, in order. A percentage comes as a share. */
export function numbersIn(text: string): number[] {
  return [...text.matchAll(/([\d.]*\d)(%?)/g)].map(([, n, sign]) => Number(n) / (sign ? 100 : 1));
}

/** The damage that a hit of 100 from a source does to an enemy. */
export function blow(enemy: Enemy, source = 'pulse'): number {
  const before = lost(enemy);
  hit(enemy, 100, source);
  return lost(enemy) - before;
}

/** Overheats the ship, and plays on until it stalls. */
export function stall(): void {
  const stalls = listen('ship_stalled');
  ship.heat = CFG.heat.max;
  until(() => stalls.length);
}

/** The speed of a ram of strength 1, 2 or 3. */
export const ramSpeed = (strength: number) =>
  1.1 * ship.maxSpeed * ship.ramThresholds[strength - 1]!;

/** Rams a victim for one step, and stops. */
export function ramAt(
  strength: number,
  victim = Object.assign(buoy(ship.x + 30, ship.y), { hp: 1 }),
): Enemy {
  ship.vx = ramSpeed(strength);
  step();
  ship.vx = 0;
  return victim;
}

/** Hits a ship that has no shield. */
export function hitHull(damage: number): void {
  ship.shield = 0;
  hurt(damage);
}

const LOOP = { radius: 170, points: 50 };

/** Carries the ship round the next bank of dust along +x until a loop catches, and returns its wave. */
export function flyLoop(before?: (middle: { x: number; y: number }) => void) {
  const middle = { x: ship.x + 1500, y: 0 };
  const ring = () =>
    Array.from({ length: LOOP.points }, (_, i) =>
      along(middle, (TAU * i) / LOOP.points, LOOP.radius),
    );
  while (measureLoop(ring()).dust < 8) middle.x += 100;
  const loops = listen('loop');
  moveTo(ring()[0]!);
  before?.(middle);
  for (const point of ring()) {
    moveTo(point);
    step();
    if (loops.length > 0) return liveWaves().at(-1)!;
  }
  throw new Error('The loop did not catch');
}
