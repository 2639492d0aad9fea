// Keeps a crowd apart. It works on a packed copy in which neighbours lie side by side, since with
// thousands of bodies the cost of a step is the memory that it touches.

import { CFG } from '../config/index.ts';
import type { Point } from '../math/geometry.ts';
import { cos, sin } from '../math/index.ts';
import { Cells, RADIUS, STRIDE, TAG, X, Y } from './cells.ts';
import { Pairs } from './pairs.ts';

/** The bodies of a crowd as columns, with one entry for each. `blocked` is only written. */
export type CrowdColumns = Record<'x' | 'y' | 'radius' | 'mass' | 'blocked', Float64Array>;

/** The share of an overlap that is undone in one step. */
const FIRMNESS = 0.8;
/** A body stops pressing on when it overlaps those ahead by 1 ÷ this of their spacing. */
const QUEUEING = 7;
/** The most neighbours that a body tries in three cells. A packed crowd has five; a stack, thousands. */
const MOST_NEIGHBOURS = 24;

/** A circle's tag is its body's mass, negated for one that must be left in place. */
const cells = new Cells(CFG.gridCell);
const pairs = new Pairs(cells, MOST_NEIGHBOURS);
/** By place. */
let blocked = new Float64Array();

function pushPairs({ places, end }: Pairs, goal: Point, queueing: Float64Array): void {
  const crowd = cells.circles;
  const goalX = goal.x;
  const goalY = goal.y;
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

    const isBBehind = dx * (ax + bx - 2 * goalX) + dy * (ay + by - 2 * goalY) >= 0;
    queueing[placeA + (placeB - placeA) * +isBBehind]! += (QUEUEING * overlap) / spacing;
  }
}

function gather(
  { x, y, radius, mass }: CrowdColumns,
  count: number,
  isPinned: (index: number) => boolean,
): void {
  cells.count = 0;
  for (let index = 0; index < count; index++) {
    const at = cells.claim();
    const { added } = cells;
    added[at + X] = x[index]!;
    added[at + Y] = y[index]!;
    added[at + RADIUS] = radius[index]!;
    added[at + TAG] = (isPinned(index) ? -1 : 1) * mass[index]!;
  }
}

/**
 * Pushes the first `count` bodies apart by their masses, and moves none that is pinned. `blocked` gets how
 * hard each presses into those nearer to `goal`: from 1 up, it should wait. Then `settle` is handed each
 * index, neighbour after neighbour. Even a stack on one spot takes time in step with its size.
 */
export function separateCrowd(
  bodies: CrowdColumns,
  count: number,
  isPinned: (index: number) => boolean,
  goal: Point,
  settle?: (index: number) => void,
): void {
  gather(bodies, count, isPinned);
  cells.sort();
  if (blocked.length < count) blocked = new Float64Array(2 * count);
  const queueing = blocked.fill(0, 0, count);
  pairs.find((batch) => pushPairs(batch, goal, queueing));
  const { circles, indices } = cells;
  for (let place = 0; place < count; place++) {
    const index = indices[place]!;
    bodies.x[index] = circles[place * STRIDE + X]!;
    bodies.y[index] = circles[place * STRIDE + Y]!;
    bodies.blocked[index] = queueing[place]!;
    settle?.(index);
  }
}
