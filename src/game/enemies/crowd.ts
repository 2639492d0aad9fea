// Keeps a crowd apart. It works on a packed copy in which neighbours lie side by side, since with
// thousands of enemies the cost of a step is the memory that it touches.

import { CFG } from '../../engine/core/config/index.ts';
import { Cells, RADIUS, STRIDE, TAG, X, Y } from '../../engine/core/grid/cells.ts';
import { Pairs } from '../../engine/core/grid/pairs.ts';
import { type Enemy, ship } from '../../engine/core/state/index.ts';

/** The share of an overlap that is undone in one step. */
const FIRMNESS = 0.8;
/** An enemy stops pressing on when it overlaps those ahead by 1 ÷ this of their spacing. */
const QUEUEING = 7;

/** A circle's tag is its enemy's mass, negated for one that must be left on its mark. */
const cells = new Cells(CFG.gridCell);
const pairs = new Pairs();
/** By place. */
let blocked = new Float64Array(0);

/** Starts a new crowd. */
export function clearCrowd(): void {
  cells.count = 0;
}

/** Adds the next of `world.enemies` to the crowd. */
export function joinCrowd(enemy: Enemy, yields: boolean): void {
  const at = cells.claim();
  const { added } = cells;
  added[at + X] = enemy.x;
  added[at + Y] = enemy.y;
  added[at + RADIUS] = enemy.radius;
  added[at + TAG] = yields ? enemy.mass : -enemy.mass;
}

function pushPairs(crowd: Float64Array, queues: Float64Array, { places, end }: Pairs): void {
  const shipX = ship.x;
  const shipY = ship.y;
  for (let i = 0; i < end; i += 2) {
    const placeA = places[i]!;
    const placeB = places[i + 1]!;
    const a = placeA * STRIDE;
    const b = placeB * STRIDE;
    const ax = crowd[a + X]!;
    const ay = crowd[a + Y]!;
    const bx = crowd[b + X]!;
    const by = crowd[b + Y]!;
    const massA = crowd[a + TAG]!;
    const massB = crowd[b + TAG]!;
    // Enemies on the very same spot part along x.
    const dx = bx - ax || 1e-3;
    const dy = by - ay;
    const distance = Math.sqrt(dx * dx + dy * dy);
    const spacing = crowd[a + RADIUS]! + crowd[b + RADIUS]!;
    const overlap = Math.max(0, spacing - distance);
    const push = (FIRMNESS * overlap) / (distance * (Math.abs(massA) + Math.abs(massB)));
    const pushA = massA > 0 ? push * Math.abs(massB) : 0;
    const pushB = massB > 0 ? push * Math.abs(massA) : 0;
    crowd[a + X] = ax - dx * pushA;
    crowd[a + Y] = ay - dy * pushA;
    crowd[b + X] = bx + dx * pushB;
    crowd[b + Y] = by + dy * pushB;

    const isBBehind = dx * (ax + bx - 2 * shipX) + dy * (ay + by - 2 * shipY) >= 0;
    queues[placeA + (placeB - placeA) * +isBBehind]! += (QUEUEING * overlap) / spacing;
  }
}

/** Pushes overlapping enemies apart by their masses, and notes which of each pair is queueing. */
export function pushApart(): void {
  cells.sort();
  pairs.find(cells);
  if (blocked.length < cells.count) blocked = new Float64Array(2 * cells.count);
  pushPairs(cells.circles, blocked.fill(0, 0, cells.count), pairs);

  const { added, circles, indices, count } = cells;
  for (let place = 0; place < count; place++) {
    const at = indices[place]! * STRIDE;
    added[at + X] = circles[place * STRIDE + X]!;
    added[at + Y] = circles[place * STRIDE + Y]!;
    added[at + TAG] = blocked[place]!;
  }
}

/** Gives the `index`-th enemy the place to which the crowd has pushed it. */
export function leaveCrowd(index: number, enemy: Enemy): void {
  const { added } = cells;
  enemy.x = added[index * STRIDE + X]!;
  enemy.y = added[index * STRIDE + Y]!;
  enemy.blocked = added[index * STRIDE + TAG]!;
}
