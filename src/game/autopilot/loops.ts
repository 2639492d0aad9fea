// Where and when the ace circles the dust.

import { dist, enemyGrid, game, magnitude, type Point, ship, TAU } from '../../engine/index.ts';
import type { Goal } from '../catalog/mission.ts';
import { DUST_CELL, dustIn, dustIndex } from '../dust/field.ts';
import { fireReach, LOOP } from '../dust/loop.ts';
import { wakePoints } from '../dust/wake.ts';
import { isInRock } from '../world/obstacles.ts';
import type { Circle, Course } from './course.ts';
import { isRacing, isRoaming } from './errands.ts';
import { memory } from './memory.ts';
import { fan } from './paths.ts';
import { isOnScreen } from './sight.ts';

/** The radii of the circles that it tries. */
const RADII = [105, 140, 175];
/** It wants this many times the least dust that burns, as it will not fly the circle exactly. */
const MARGIN = 2;
/** The enemies that a fire must promise: when roaming, when busy, and to go looking for dust. */
const PREY = { roaming: 5, busy: 14, scouting: 20 };
/** With somewhere to be, it flies on for this many seconds between loops. */
const BUSY = { rest: 5 };
/** A loop may stray this far from what it guards. */
const LEASH = 330;
/** How far off it looks for dust, and in which directions. */
const SCOUT = {
  ranges: [220, 400],
  bearings: [-1, 0, 1]
    .flatMap((x) => [-1, 0, 1].map((y) => ({ x, y })))
    .filter(({ x, y }) => x || y),
};

function dustWithin({ x, y }: Point, radius: number): number {
  let dust = 0;
  for (let row = dustIndex(y - radius); row <= dustIndex(y + radius); row++)
    for (let column = dustIndex(x - radius); column <= dustIndex(x + radius); column++) {
      const dx = (column + 0.5) * DUST_CELL - x;
      const dy = (row + 0.5) * DUST_CELL - y;
      if (dx * dx + dy * dy < radius * radius) dust += dustIn(column, row);
    }
  return dust;
}

/** The radius of the widest circle that the ship can close before its wake fades. */
const widestLoop = (): number => (0.85 * ship.maxSpeed * ship.wakeSeconds) / TAU;

function isClear({ x, y }: Point, radius: number): boolean {
  const arena = game.sealedArena && game.bossArena;
  if (arena && dist({ x, y }, arena) + radius > arena.radius - 40) return false;
  return SCOUT.bearings.every((way) => {
    const scale = radius / magnitude(way.x, way.y);
    return !isInRock({ x: x + way.x * scale, y: y + way.y * scale }, ship.radius);
  });
}

function suits(errand: Goal | undefined, middle: Point, dust: number): boolean {
  if (errand?.task === 'guard') return dist(middle, errand) < LEASH;
  return errand?.task !== 'attack' || dist(middle, errand) < errand.radius + 0.85 * fireReach(dust);
}

/** The best circle that the ship could turn into from where it is about to be. */
function findCircle(errand: Goal | undefined, leastDust: number): Circle | undefined {
  const { x, y, vx, vy } = fan.start;
  const speed = magnitude(vx, vy) || 1;
  let best: Circle | undefined;
  let most = 0;
  for (const radius of RADII) {
    if (radius > widestLoop()) break;
    for (const orbit of [radius, -radius]) {
      const middle = { x: x - (vy / speed) * orbit, y: y + (vx / speed) * orbit };
      const dust = dustWithin(middle, radius);
      // A wider circle takes longer to fly.
      const rate = dust / radius;
      if (dust < leastDust || rate <= most) continue;
      if (!suits(errand, middle, dust) || !isClear(middle, radius)) continue;
      best = { ...middle, orbit };
      most = rate;
    }
  }
  return best;
}

/** The thickest dust in sight, with a preference for what lies ahead. */
function findDust(): Point | undefined {
  const arena = game.sealedArena && game.bossArena;
  let best: Point | undefined;
  let most = 0;
  for (const range of SCOUT.ranges)
    for (const way of SCOUT.bearings) {
      const scale = range / magnitude(way.x, way.y);
      const at = { x: ship.x + way.x * scale, y: ship.y + way.y * scale };
      if (!isOnScreen(at, 0) || isInRock(at, 60)) continue;
      if (arena && dist(at, arena) > arena.radius - 100) continue;
      const detour = magnitude(at.x - ship.x - ship.vx, at.y - ship.y - ship.vy);
      const worth = (dustWithin(at, 110) - LOOP.leastDust) / (250 + detour);
      if (worth <= most) continue;
      best = at;
      most = worth;
    }
  return best;
}

/** Forgets the loop under way once it has closed, or has taken too long to. */
function reviewLoop(): void {
  const mind = memory();
  if (!mind.loop) return;
  const isClosed = (wakePoints()[0]?.time ?? 0) > mind.loop.since + 0.5;
  if (!isClosed && game.time < mind.loop.since + ship.wakeSeconds) return;
  mind.loop = null;
  mind.loopedAt = game.time;
}

function hasTimeToLoop(errand: Goal | undefined, appetite: number): boolean {
  if (!errand || isRoaming(errand) || errand.task === 'guard' || errand.task === 'attack')
    return true;
  const isRested = game.time > memory().loopedAt + BUSY.rest / appetite;
  return isRested && dist(ship, errand) > errand.radius + 450;
}

function circle(course: Course, { x, y, orbit }: Circle): void {
  Object.assign(course, { x, y, vx: 0, vy: 0, orbit, braking: 0, zeal: 45, haste: 2 });
}

function seekLoop(course: Course, errand: Goal | undefined, appetite: number): void {
  const isFree = isRoaming(errand);
  const prey = enemyGrid.countNear(ship.x, ship.y, LOOP.mostReach) * appetite;
  if (prey < (isFree ? PREY.roaming : PREY.busy) && errand?.task !== 'attack') return;
  const found = findCircle(errand, LOOP.leastDust * MARGIN);
  if (found) memory().loop = { ...found, since: game.time };
  else if (isFree && prey > PREY.scouting) Object.assign(course, findDust());
}

/** Changes a course for a loop, or for the dust for one, when that pays. */
export function considerLoop(course: Course, errand: Goal | undefined, appetite: number): void {
  const mind = memory();
  reviewLoop();
  // A boss that asks for something else will not be hurt by a loop.
  const isDistraction = errand?.by || (game.sealedArena && errand?.task !== 'attack');
  if (isDistraction || isRacing()) mind.loop = null;
  else if (!mind.loop && hasTimeToLoop(errand, appetite)) seekLoop(course, errand, appetite);
  if (mind.loop) circle(course, mind.loop);
  if (errand?.by !== 'loop') return;
  const radius = Math.min(errand.radius, widestLoop());
  circle(course, { ...errand, orbit: Math.sign(course.orbit) * radius });
}
