// Keeps a crowd apart. It works on a packed copy in which neighbours lie side by side, since with
// thousands of enemies the cost of a step is the memory that it touches.

import { CFG } from '../../engine/core/config/index.ts';
import { Cells, RADIUS, STRIDE, TAG, X, Y } from '../../engine/core/grid/cells.ts';
import { Pairs } from '../../engine/core/grid/pairs.ts';
import { cos, sin } from '../../engine/core/math/index.ts';
import { ship } from '../../engine/core/state/index.ts';
import { BODY, MOST_BODIES } from './bodies.ts';

/** The share of an overlap that is undone in one step. */
const FIRMNESS = 0.8;
/** An enemy stops pressing on when it overlaps those ahead by 1 ÷ this of their spacing. */
const QUEUEING = 7;
/** The most neighbours that an enemy tries in three cells. A packed crowd has five; a stack, thousands. */
const MOST_NEIGHBOURS = 24;

/** A circle's tag is its enemy's mass, negated for one that must be left on its mark. */
const cells = new Cells(CFG.gridCell);
const pairs = new Pairs(cells, MOST_NEIGHBOURS);
/** By place. */
const blocked = new Float64Array(MOST_BODIES);

/** Starts a new crowd. */
export function clearCrowd(): void {
  cells.count = 0;
}

/** Adds the enemy in a slot to the crowd. They must join in order, from slot 0. */
export function joinCrowd(slot: number, yields: boolean): void {
  const at = cells.claim();
  const { added } = cells;
  added[at + X] = BODY.x[slot]!;
  added[at + Y] = BODY.y[slot]!;
  added[at + RADIUS] = BODY.radius[slot]!;
  added[at + TAG] = (yields ? 1 : -1) * BODY.mass[slot]!;
}

function pushPairs({ places, end }: Pairs): void {
  const crowd = cells.circles;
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
    let dx = bx - ax;
    let dy = by - ay;
    if (dx === 0 && dy === 0) {
      // Each pair on one spot parts in a direction of its own, or a stack would become a line.
      dx = 1e-3 * cos(placeA + placeB);
      dy = 1e-3 * sin(placeA + placeB);
    }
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
    blocked[placeA + (placeB - placeA) * +isBBehind]! += (QUEUEING * overlap) / spacing;
  }
}

/**
 * Pushes overlapping enemies apart by their masses, and notes which of each pair is queueing. Then it
 * hands `settle` each one's slot, neighbour after neighbour.
 */
export function pushApart(settle: (slot: number) => void): void {
  cells.sort();
  const { circles, indices, count } = cells;
  blocked.fill(0, 0, count);
  pairs.find(pushPairs);
  for (let place = 0; place < count; place++) {
    const slot = indices[place]!;
    BODY.x[slot] = circles[place * STRIDE + X]!;
    BODY.y[slot] = circles[place * STRIDE + Y]!;
    BODY.blocked[slot] = blocked[place]!;
    settle(slot);
  }
}
