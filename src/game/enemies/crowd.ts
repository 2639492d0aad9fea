// Keeps a crowd apart. It works on a packed copy of what it needs, since with thousands of enemies
// the cost of a step is the memory that it touches.

import { enemyGrid } from '../../engine/core/grid.ts';
import { type Enemy, ship } from '../../engine/core/state/index.ts';

/** The share of an overlap that is undone in one step. */
const FIRMNESS = 0.8;
/** An enemy stops pressing on when it overlaps those ahead by 1 ÷ this of their spacing. */
const QUEUEING = 7;

/** The fields of one enemy's row. `YIELDS` is 0 for one that must be left on its mark, and else 1. */
const X = 0;
const Y = 1;
const RADIUS = 2;
const MASS = 3;
const YIELDS = 4;
const BLOCKED = 5;
const STRIDE = 6;

let rows = new Float64Array(256 * STRIDE);

function grow(): void {
  const more = new Float64Array(2 * rows.length);
  more.set(rows);
  rows = more;
}

/** Adds the `index`-th of `world.enemies` to the crowd and to the grid, in order from 0. */
export function joinCrowd(index: number, enemy: Enemy, yields: boolean): void {
  const at = index * STRIDE;
  if (at === rows.length) grow();
  rows[at + X] = enemy.x;
  rows[at + Y] = enemy.y;
  rows[at + RADIUS] = enemy.radius;
  rows[at + MASS] = enemy.mass;
  rows[at + YIELDS] = +yields;
  rows[at + BLOCKED] = 0;
  enemyGrid.insert(enemy, enemy.x, enemy.y, enemy.radius);
}

/** Pushes overlapping enemies apart by their masses, and notes which of each pair is queueing. */
export function pushApart(): void {
  const pairs = enemyGrid.touchingPairs();
  const crowd = rows;
  const shipX = ship.x;
  const shipY = ship.y;
  for (let i = 0; i < pairs.length; i += 2) {
    const a = pairs[i]! * STRIDE;
    const b = pairs[i + 1]! * STRIDE;
    const ax = crowd[a + X]!;
    const ay = crowd[a + Y]!;
    const bx = crowd[b + X]!;
    const by = crowd[b + Y]!;
    // Enemies on the very same spot part along x.
    const dx = bx - ax || 1e-3;
    const dy = by - ay;
    const distance = Math.sqrt(dx * dx + dy * dy);
    const spacing = crowd[a + RADIUS]! + crowd[b + RADIUS]!;
    const overlap = Math.max(0, spacing - distance);

    const push = (FIRMNESS * overlap) / (distance * (crowd[a + MASS]! + crowd[b + MASS]!));
    const pushA = push * crowd[b + MASS]! * crowd[a + YIELDS]!;
    const pushB = push * crowd[a + MASS]! * crowd[b + YIELDS]!;
    crowd[a + X] = ax - dx * pushA;
    crowd[a + Y] = ay - dy * pushA;
    crowd[b + X] = bx + dx * pushB;
    crowd[b + Y] = by + dy * pushB;
    const isBBehind = dx * (ax + bx - 2 * shipX) + dy * (ay + by - 2 * shipY) >= 0;
    crowd[a + (b - a) * +isBBehind + BLOCKED]! += (QUEUEING * overlap) / spacing;
  }
}

/** Gives the `index`-th enemy the place to which the crowd has pushed it. */
export function leaveCrowd(index: number, enemy: Enemy): void {
  const at = index * STRIDE;
  enemy.x = rows[at + X]!;
  enemy.y = rows[at + Y]!;
  enemy.blocked = rows[at + BLOCKED]!;
}
